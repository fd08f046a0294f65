//! Where keys stand in Kubernetes objects.
//!
//! A place is known by the end of its path, since custom resources and Helm values embed the same structures anywhere.

use super::route::{ITEM, Route};
use crate::model::words;

words! {
    /// Where a key stands. `text` is inside a longer string, template logic or an unparsed document; `other` is a
    /// whole key or value in a place that keygrace does not know.
    Place, "a place" {
        Label = "label",
        Annotation = "annotation",
        Finalizer = "finalizer",
        NodeSelector = "node_selector",
        NodeAffinity = "node_affinity",
        Topology = "topology",
        ObjectSelector = "object_selector",
        Toleration = "toleration",
        Taint = "taint",
        Resource = "resource",
        DownwardApi = "downward_api",
        ApiVersion = "api_version",
        Field = "field",
        Text = "text",
        Other = "other",
    }
}

/// Whether `name` is `word`, or ends in it, as `podLabels` and `node_labels` end in `labels`.
pub(super) fn ends_in(name: &str, word: &str) -> bool {
    name.len().checked_sub(word.len()).and_then(|at| name.get(at..)).is_some_and(|end| end.eq_ignore_ascii_case(word))
}

impl Place {
    /// The place of a scalar that is a key's whole name.
    pub(super) fn of(route: &Route<'_, '_>) -> Self {
        let [own, up, list, outer, terms] = [0, 1, 2, 3, 4].map(|step| route.name(step));
        if route.is_key {
            return match up {
                "matchLabels" | "selector" => Self::ObjectSelector,
                "limits" | "requests" if ends_in(list, "resources") => Self::Resource,
                _ if ends_in(up, "selectorLabels") => Self::ObjectSelector,
                _ if ends_in(up, "labels") => Self::Label,
                _ if ends_in(up, "annotations") => Self::Annotation,
                _ if ends_in(up, "nodeSelector") => Self::NodeSelector,
                _ => Self::Other,
            };
        }
        match (own, up, list) {
            ("topologyKey", ..) | (ITEM, "topologyKeys", _) => Self::Topology,
            (ITEM, "finalizers", _) => Self::Finalizer,
            (ITEM, "matchLabelKeys" | "mismatchLabelKeys", _) => Self::ObjectSelector,
            ("key", ITEM, "matchLabelExpressions" | "requirements") => Self::NodeAffinity,
            ("key", ITEM, "matchExpressions") if outer == "preference" || terms == "nodeSelectorTerms" => {
                Self::NodeAffinity
            }
            ("key", ITEM, "matchExpressions") => Self::ObjectSelector,
            ("key", ITEM, _) if ends_in(list, "tolerations") => Self::Toleration,
            ("key", ITEM, _) if ends_in(list, "taints") => Self::Taint,
            _ => Self::Other,
        }
    }

    /// The one kind of key that stands here, where the place tells.
    pub fn kind(self) -> Option<&'static str> {
        Some(match self {
            Self::Label | Self::NodeSelector | Self::NodeAffinity | Self::Topology | Self::ObjectSelector => "label",
            Self::Annotation => "annotation",
            Self::Finalizer => "finalizer",
            Self::Toleration | Self::Taint => "taint",
            Self::Resource => "resource",
            Self::ApiVersion => "api",
            Self::Field => "field",
            Self::DownwardApi | Self::Text | Self::Other => return None,
        })
    }

    /// Whether the old and the new name can stand here together without harm.
    pub(super) fn may_hold_both(self) -> bool {
        matches!(self, Self::Label | Self::Annotation | Self::Toleration)
    }

    /// The place in words, for where it says more than the key's kind does.
    pub fn phrase(self) -> Option<&'static str> {
        Some(match self {
            Self::NodeSelector => "a node selector",
            Self::NodeAffinity => "a node affinity",
            Self::Topology => "a topology key",
            Self::ObjectSelector => "an object selector",
            Self::Toleration => "a toleration",
            Self::DownwardApi => "a field reference",
            Self::Text => "text",
            _ => return None,
        })
    }
}
