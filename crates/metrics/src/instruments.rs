//! Instruments that stay true when the work that they measure is cancelled or panics.

use std::time::Instant;

use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Registry, Unit};

/// How many of something there are now.
pub struct Level(pub(crate) Gauge);

/// One of a [`Level`], until it is dropped.
pub struct Counted(&'static Level);

impl Level {
    #[must_use]
    pub fn count(&'static self) -> Counted {
        self.0.inc();
        Counted(self)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.0.dec();
    }
}

/// Durations from a quarter of a millisecond to eight seconds.
pub struct Latency(Histogram);

impl Latency {
    pub(crate) fn new(registry: &mut Registry, name: &str, help: &str) -> Self {
        let histogram = Histogram::new(exponential_buckets(0.000_25, 2.0, 16));
        registry.register_with_unit(name, help, Unit::Seconds, histogram.clone());
        Self(histogram)
    }

    pub fn note_since(&self, began: Instant) {
        self.0.observe(began.elapsed().as_secs_f64());
    }
}
