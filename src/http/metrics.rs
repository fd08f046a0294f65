//! Prometheus metrics. Every label comes from a fixed set.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use arc_swap::ArcSwap;
use axum::http::{Method, StatusCode};
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::cache::ViewKey;
use crate::model::Invalid;
use crate::rules::policy::Rule;
use crate::rules::usage::{Reports, Selection, UsageFilter};
use crate::rules::{FailOn, Status, View};
use crate::store::{Store, today};

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: &'static str,
    method: &'static str,
    status: u16,
}

type OneLabel = [(&'static str, &'static str); 1];

pub(super) struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    latency: Family<OneLabel, Histogram>,
    refusals: Family<OneLabel, Counter>,
    in_flight: Gauge,
    revision: Gauge,
    snapshot_age: Gauge<f64, AtomicU64>,
    database_up: Gauge,
    using_removed: Gauge,
    /// What that gauge was counted from. Anyone may ask for the metrics, and a count walks over every report.
    counted: Mutex<Option<(Arc<Reports>, ViewKey)>>,
    /// The routes seen so far, with their histograms. The router has few, so each name is leaked once.
    routes: ArcSwap<HashMap<&'static str, Histogram, foldhash::fast::RandomState>>,
}

pub(super) fn method_name(method: &Method) -> &'static str {
    ["GET", "POST", "PUT", "DELETE", "HEAD"].into_iter().find(|name| *name == method).unwrap_or("other")
}

impl Default for Metrics {
    fn default() -> Self {
        let mut it = Self {
            registry: Registry::with_prefix("keygrace"),
            requests: Family::default(),
            latency: Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.0001, 4.0, 10))),
            refusals: Family::default(),
            in_flight: Gauge::default(),
            revision: Gauge::default(),
            snapshot_age: Gauge::default(),
            database_up: Gauge::default(),
            using_removed: Gauge::default(),
            counted: Mutex::default(),
            routes: ArcSwap::default(),
        };
        it.registry.register("requests", "Requests answered", it.requests.clone());
        it.registry.register("request_duration_seconds", "Time to the start of the response", it.latency.clone());
        it.registry.register("requests_in_flight", "Requests in progress, including long polls", it.in_flight.clone());
        it.registry.register("policy_refusals", "Writes refused, for each rule that they broke", it.refusals.clone());
        it.registry.register("revision", "The revision being served", it.revision.clone());
        it.registry.register(
            "snapshot_age_seconds",
            "Time since the served revision was last confirmed as the newest",
            it.snapshot_age.clone(),
        );
        it.registry.register("database_up", "Whether the last database poll succeeded", it.database_up.clone());
        it.registry.register(
            "sources_using_removed_keys",
            "Sources whose last report has a removed key",
            it.using_removed.clone(),
        );
        it
    }
}

impl Metrics {
    pub fn count(&self, route: &str, method: &Method, status: StatusCode, elapsed: Duration) {
        if let Some((route, latency)) = self.routes.load().get_key_value(route) {
            latency.observe(elapsed.as_secs_f64());
            self.requests
                .get_or_create(&RequestLabels { route, method: method_name(method), status: status.as_u16() })
                .inc();
            return;
        }
        let route: &'static str = route.to_owned().leak();
        let latency = self.latency.get_or_create_owned(&[("route", route)]);
        self.routes.rcu(|known| {
            known.iter().map(|(k, v)| (*k, v.clone())).chain([(route, latency.clone())]).collect::<HashMap<_, _, _>>()
        });
        self.count(route, method, status, elapsed);
    }

    pub fn refused(&self, rule: Rule) {
        self.refusals.get_or_create(&[("rule", rule.as_str())]).inc();
    }

    fn count_users_of_removed_keys(&self, store: &Store) -> Result<(), Invalid> {
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        let (snapshot, reports) = (store.snapshot(), store.known_reports());
        let view = View::new(snapshot.table().clone(), &[], today())?;
        let key = ViewKey::new(&snapshot, &view, FailOn::Removed);
        if counted.as_ref().is_none_or(|(known, old)| !Arc::ptr_eq(known, &reports) || *old != key) {
            let selection = Selection::new(reports.clone(), &view, UsageFilter::default())?;
            self.using_removed.set(selection.count_using(|key| key.status == Status::Removed) as i64);
            *counted = Some((reports, key));
        }
        Ok(())
    }

    /// The metrics in the OpenMetrics text format.
    pub fn render(&self, store: &Store, in_flight: u32) -> Result<String, std::fmt::Error> {
        self.in_flight.set(in_flight.into());
        self.revision.set(store.snapshot().revision().cast_signed());
        self.snapshot_age.set(store.snapshot_age().as_secs_f64());
        self.database_up.set(store.is_reachable().into());
        self.count_users_of_removed_keys(store).map_err(|_| std::fmt::Error)?;
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}
