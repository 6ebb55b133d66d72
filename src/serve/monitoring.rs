//! The flags for the log and the metrics.

use std::io;

use clap::ValueEnum;
use igroteka_metrics::METRICS;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use crate::settings::bearer_token;

#[derive(clap::Args)]
#[group(id = "monitoring")]
#[command(next_help_heading = "Monitoring")]
pub(super) struct Args {
    /// How the log on standard error is written
    #[arg(long, env = "IGROTEKA_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    log_format: Format,
    /// How much is logged: debug adds every request, and trace every command
    #[arg(long, env = "IGROTEKA_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    #[arg(ignore_case = true)]
    log_level: Level,
    /// Serve /metrics to callers who send this as their bearer token
    #[arg(long, env = "IGROTEKA_METRICS_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    #[arg(value_parser = bearer_token)]
    metrics_token: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum Level {
    Error,
    Warn,
    Info,
    Debug,
    Trace,
}

impl Args {
    pub(super) fn start_log(&self) {
        let level = match self.log_level {
            Level::Error => LevelFilter::ERROR,
            Level::Warn => LevelFilter::WARN,
            Level::Info => LevelFilter::INFO,
            Level::Debug => LevelFilter::DEBUG,
            Level::Trace => LevelFilter::TRACE,
        };
        let lines =
            fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        // Only our own crates: libraries log addresses and payloads, which hold secrets.
        let ours = Targets::new().with_target("igroteka", level);
        tracing_subscriber::registry().with(lines).with(ours).init();
        std::panic::set_hook(Box::new(|panic| {
            METRICS.panics.inc();
            let at = panic.location().map(ToString::to_string);
            tracing::error!(at, cause = panic.payload_as_str(), "a task panicked");
        }));
    }

    pub(super) fn metrics_token(&self) -> Option<String> {
        self.metrics_token.clone()
    }
}
