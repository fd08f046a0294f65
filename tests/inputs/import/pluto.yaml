target-versions:
  widgets: v2.1.0
deprecated-versions:
  - version: widgets.acme.test/v1beta1
    kind: Widget
    deprecated-in: v1.9.0
    removed-in: v2.0.0
    replacement-api: widgets.acme.test/v1
    replacement-available-in: v1.8.0
    component: widgets
  - version: widgets.acme.test/v1alpha1
    kind: ""
    deprecated-in: ""
    removed-in: v1.5.0
    replacement-api: widgets.acme.test/v1beta1
    component: widgets
  - version: extensions/v1beta1
    kind: Ingress
    deprecated-in: v1.14.0
    removed-in: v1.25.0
    replacement-api: networking.k8s.io/v1
    component: k8s
  - version: gadgets.acme.test/v1beta1
    kind: Gadget
    deprecated-in: ""
    removed-in: v1.40.0
    replacement-api: ""
    component: k8s
