groups:
  - id: registry.shop.deprecated
    type: attribute_group
    attributes:
      - id: shop.role
        type: string
        deprecated: {reason: renamed, renamed_to: shop.roles}
      - id: shop.tags
        type: template[string]
        deprecated: {reason: renamed, renamed_to: shop.tag}
      - id: shop.pay
        type:
          members:
            - {id: cc, value: cc}
        deprecated: {reason: renamed, renamed_to: shop.payment}
      - id: state
        type: string
        deprecated: {reason: renamed, renamed_to: shop.order.state}
      - id: shop.town
        type: string
        deprecated: {reason: renamed, renamed_to: shop.city}
      - id: shop.address
        type: string
        deprecated: Cut in two, `shop.city` and `shop.street`.
  - id: metric.till.time
    type: metric
    metric_name: till.time
    instrument: counter
    unit: s
    deprecated: {reason: renamed, renamed_to: shop.till.time}
  - id: span.shop.checkout
    type: span
    deprecated: {reason: obsoleted}
