file_format: definition/2
attributes:
  - {key: shop.cart.id, type: string, stability: stable}
  - {key: shop.user, type: string, stability: release_candidate}
  - {key: shop.buyer, type: string, stability: development}
  - {key: shop.roles, type: "string[]", stability: development}
  - {key: shop.tag, type: "template[string]", stability: development}
  - {key: shop.order.state, type: string, stability: development}
  - {key: shop.stock.state, type: string, stability: development}
  - {key: shop.city, type: string, stability: development}
  - {key: shop.street, type: string, stability: development}
  - key: shop.payment
    stability: development
    type:
      members:
        - {id: card, value: card}
metrics:
  - {name: shop.till.time, instrument: counter, unit: s, stability: development}
  - {name: shop.order.count, instrument: counter, unit: "{order}", stability: development}
  - {name: shop.traffic.in, instrument: counter, unit: By, stability: development}
  - {name: shop.traffic.out, instrument: counter, unit: By, stability: development}
events:
  - {name: shop.sale, stability: development}
