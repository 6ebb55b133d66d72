//! The server's certificate, kept fresh while it runs, and the plain HTTP port beside it.

mod acme;
mod certificate;
mod domain;
mod files;
mod plain_port;
mod served;

pub use acme::{Acme, LETS_ENCRYPT};
pub use certificate::{Certificate, CertificateError};
pub use domain::Domain;
pub use files::CertificateFiles;
pub use plain_port::PlainPort;
pub use served::Served;
