//! The little of SQL that both databases share: `?1` parameters, and five kinds of value.

use rusqlite::params_from_iter;

use crate::{Result, RoomId, StoreError, UserId, postgres};

/// It may be run again after a rollback, so it must have no effect outside the database.
pub(crate) trait Work<T>: Fn(Db<'_>) -> Result<T> + Send + 'static {}

impl<T, F: Fn(Db<'_>) -> Result<T> + Send + 'static> Work<T> for F {}

/// A connection, on a thread that may block.
#[derive(Clone, Copy)]
pub(crate) enum Db<'c> {
    Sqlite(&'c rusqlite::Connection),
    Postgres(&'c postgres::Session<'c>),
}

impl Db<'_> {
    /// Returns how many rows changed.
    pub(crate) fn execute(self, sql: &str, args: &[Value<'_>]) -> Result<u64> {
        match self {
            Db::Sqlite(db) => Ok(db.prepare_cached(sql)?.execute(params_from_iter(args))? as u64),
            Db::Postgres(db) => db.execute(sql, args),
        }
    }

    pub(crate) fn all<T>(
        self,
        sql: &str,
        args: &[Value<'_>],
        mut read: impl FnMut(Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        match self {
            Db::Sqlite(db) => db
                .prepare_cached(sql)?
                .query_and_then(params_from_iter(args), |row| read(Row::Sqlite(row)))?
                .collect(),
            Db::Postgres(db) => {
                db.query(sql, args)?.iter().map(|row| read(Row::Postgres(row))).collect()
            }
        }
    }

    pub(crate) fn optional<T>(
        self,
        sql: &str,
        args: &[Value<'_>],
        read: impl FnMut(Row<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, args, read)?.pop())
    }

    pub(crate) fn one<T>(
        self,
        sql: &str,
        args: &[Value<'_>],
        read: impl FnMut(Row<'_>) -> Result<T>,
    ) -> Result<T> {
        self.optional(sql, args, read)?.ok_or_else(|| StoreError::failed("a row is missing"))
    }

    pub(crate) fn exists(self, sql: &str, args: &[Value<'_>]) -> Result<bool> {
        Ok(self.optional(sql, args, |_| Ok(()))?.is_some())
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Row<'r> {
    Sqlite(&'r rusqlite::Row<'r>),
    Postgres(&'r tokio_postgres::Row),
}

impl Row<'_> {
    pub(crate) fn get<T: Column>(self, name: &str) -> Result<T> {
        let value = match self {
            Row::Sqlite(row) => row.get_ref(name)?.try_into()?,
            Row::Postgres(row) => row.try_get(name)?,
        };
        T::read(value).ok_or_else(|| StoreError::failed(format!("a stored {name} is unreadable")))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Value<'v> {
    Null,
    Integer(i64),
    Real(f64),
    Text(&'v str),
    Bytes(&'v [u8]),
}

/// The arguments of a statement, for `?1`, `?2` and so on.
macro_rules! args {
    ($($arg:expr),*) => { &[$($crate::sql::Arg::value(&$arg)),*] };
}
pub(crate) use args;

pub(crate) trait Arg {
    fn value(&self) -> Value<'_>;
}

pub(crate) trait Column: Sized {
    fn read(value: Value<'_>) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Arg for $type {
            fn value(&self) -> Value<'_> {
                i64::try_from(*self).map_or(Value::Null, Value::Integer)
            }
        }

        impl Column for $type {
            fn read(value: Value<'_>) -> Option<Self> {
                let Value::Integer(integer) = value else { return None };
                integer.try_into().ok()
            }
        }
    )*};
}
integers!(bool, u8, i32, u32, i64, u64);

macro_rules! conversions {
    ($($type:ty: |$own:ident| $value:expr $(, $stored:pat => $read:expr)?;)*) => {$(
        impl Arg for $type {
            fn value(&self) -> Value<'_> {
                let $own = self;
                $value
            }
        }

        $(impl Column for $type {
            fn read(value: Value<'_>) -> Option<Self> {
                if let $stored = value { Some($read) } else { None }
            }
        })?
    )*};
}
conversions! {
    f64: |real| Value::Real(*real), Value::Real(real) => real;
    String: |text| Value::Text(text), Value::Text(text) => text.to_owned();
    Vec<u8>: |bytes| Value::Bytes(bytes), Value::Bytes(bytes) => bytes.to_vec();
    UserId: |id| Value::Integer(id.0), Value::Integer(id) => UserId(id);
    RoomId: |id| Value::Integer(id.0), Value::Integer(id) => RoomId(id);
    str: |text| Value::Text(text);
    [u8; 32]: |hash| Value::Bytes(hash);
}

impl<T: Arg + ?Sized> Arg for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

impl<T: Arg> Arg for Option<T> {
    fn value(&self) -> Value<'_> {
        self.as_ref().map_or(Value::Null, T::value)
    }
}

impl<T: Column> Column for Option<T> {
    fn read(value: Value<'_>) -> Option<Self> {
        if let Value::Null = value { Some(None) } else { T::read(value).map(Some) }
    }
}
