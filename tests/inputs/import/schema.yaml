file_format: 1.1.0
schema_url: https://schemas.acme.test/1.10.0
versions:
  1.10.0:
  1.4.0:
    metrics:
      changes:
        - rename_metrics:
            till.time: shop.till.time
        - split:
            apply_to_metric: shop.traffic
            by_attribute: way
            metrics_from_attributes:
              shop.traffic.in: in
              shop.traffic.out: out
    span_events:
      changes:
        - rename_events:
            name_map:
              shop.sold: shop.sale
  1.3.0:
    spans:
      changes:
        - rename_attributes:
            attribute_map:
              shop.basket: shop.cart.id
    all:
      changes:
        - rename_attributes:
            attribute_map:
              shop.bag: shop.basket
              shop.user: shop.buyer
              shop.role: shop.roles
              shop.tags: shop.tag
              shop.pay: shop.payment
              shop.wrap: shop.wrapping
  1.2.0:
    metrics:
      changes:
        - rename_metrics:
            shop.till.time: till.time
            shop.orders: shop.order.count
        - rename_attributes:
            attribute_map:
              state: shop.order.state
            apply_to_metrics: [shop.orders]
        - rename_attributes:
            attribute_map:
              state: shop.stock.state
            apply_to_metrics: [shop.stock]
  1.1.0:
