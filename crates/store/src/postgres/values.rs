//! Our values and errors, to and from PostgreSQL's.

use std::error::Error;

use bytes::BytesMut;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, to_sql_checked};

use crate::StoreError;
use crate::sql::Value;

type Converted<T> = Result<T, Box<dyn Error + Sync + Send>>;

impl ToSql for Value<'_> {
    fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> Converted<IsNull> {
        match self {
            Value::Null => Ok(IsNull::Yes),
            Value::Integer(integer) => integer.to_sql_checked(kind, out),
            Value::Real(real) => real.to_sql_checked(kind, out),
            Value::Text(text) => text.to_sql_checked(kind, out),
            Value::Bytes(bytes) => bytes.to_sql_checked(kind, out),
        }
    }

    /// Each kind of value checks for itself.
    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl<'v> FromSql<'v> for Value<'v> {
    fn from_sql(kind: &Type, raw: &'v [u8]) -> Converted<Self> {
        match *kind {
            Type::INT8 => FromSql::from_sql(kind, raw).map(Value::Integer),
            Type::FLOAT8 => FromSql::from_sql(kind, raw).map(Value::Real),
            Type::TEXT => FromSql::from_sql(kind, raw).map(Value::Text),
            _ => Ok(Value::Bytes(raw)),
        }
    }

    fn from_sql_null(_: &Type) -> Converted<Self> {
        Ok(Value::Null)
    }

    fn accepts(kind: &Type) -> bool {
        matches!(*kind, Type::INT8 | Type::FLOAT8 | Type::TEXT | Type::BYTEA)
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        match (error.as_db_error(), error.source()) {
            (Some(error), _) if *error.code() == SqlState::UNIQUE_VIOLATION => Self::Conflict,
            // Without the detail, which can quote a row.
            (Some(error), _) => Self::failed(error.message()),
            (None, Some(cause)) => Self::failed(format!("{error}: {cause}")),
            (None, None) => Self::failed(error),
        }
    }
}
