//! The serializer. It is inlined so that a name becomes a constant where it is written.

use serde::ser::{self, Error, Serialize, Serializer};
use serde_json::Result;

/// Names a newtype whose content only `serde_json` understands.
pub(super) const RAW: &str = "$raw";

pub(super) struct Writer<'o>(pub(super) &'o mut Vec<u8>);

/// An open array or object. Each item is followed by a comma, and the last comma is taken back.
pub(super) struct Items<'o> {
    out: &'o mut Vec<u8>,
    closing: &'static [u8],
}

#[inline(always)]
fn quote(out: &mut Vec<u8>, plain: &str) {
    out.push(b'"');
    out.extend_from_slice(plain.as_bytes());
    out.push(b'"');
}

impl<'o> Writer<'o> {
    #[inline]
    fn open(self, opening: u8, closing: &'static [u8]) -> Result<Items<'o>> {
        self.0.push(opening);
        Ok(Items { out: self.0, closing })
    }

    /// Leaves its object open.
    fn variant(self, name: &str) -> Self {
        self.0.push(b'{');
        quote(self.0, name);
        self.0.push(b':');
        self
    }
}

macro_rules! left_to_serde_json {
    ($($method:ident: $type:ty),*) => {$(
        #[inline]
        fn $method(self, value: $type) -> Result<()> {
            serde_json::to_writer(self.0, &value)
        }
    )*};
}

impl<'o> Serializer for Writer<'o> {
    type Ok = ();
    type Error = serde_json::Error;
    type SerializeSeq = Items<'o>;
    type SerializeTuple = Items<'o>;
    type SerializeTupleStruct = Items<'o>;
    type SerializeTupleVariant = Items<'o>;
    type SerializeMap = Items<'o>;
    type SerializeStruct = Items<'o>;
    type SerializeStructVariant = Items<'o>;

    left_to_serde_json!(
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_f32: f32, serialize_f64: f64, serialize_bool: bool, serialize_char: char,
        serialize_bytes: &[u8]
    );

    /// Seats, dice and cells are single digits.
    #[inline]
    fn serialize_u8(self, value: u8) -> Result<()> {
        if value > 9 {
            return serde_json::to_writer(self.0, &value);
        }
        self.0.push(b'0' + value);
        Ok(())
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Result<()> {
        // With no early exit, so that the compiler checks many bytes at a time.
        let is_special = |byte| (byte < b' ') | (byte == b'"') | (byte == b'\\');
        if text.bytes().fold(false, |found, byte| found | is_special(byte)) {
            return serde_json::to_writer(self.0, text);
        }
        quote(self.0, text);
        Ok(())
    }

    #[inline]
    fn serialize_unit(self) -> Result<()> {
        self.0.extend_from_slice(b"null");
        Ok(())
    }

    #[inline]
    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_unit_struct(self, _: &str) -> Result<()> {
        self.serialize_unit()
    }

    #[inline]
    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Result<()> {
        quote(self.0, name);
        Ok(())
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Result<()> {
        if name == RAW { serde_json::to_writer(self.0, value) } else { value.serialize(self) }
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, name: &str, value: &T) -> Result<()>
    where
        T: Serialize + ?Sized,
    {
        let Writer(out) = self.variant(name);
        value.serialize(Writer(out)).map(|()| out.push(b'}'))
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Items<'o>> {
        self.open(b'[', b"]")
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Items<'o>> {
        self.open(b'[', b"]")
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Items<'o>> {
        self.open(b'[', b"]")
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, name: &str, _: usize) -> Result<Items<'o>> {
        self.variant(name).open(b'[', b"]}")
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Items<'o>> {
        self.open(b'{', b"}")
    }

    #[inline]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Items<'o>> {
        self.open(b'{', b"}")
    }

    fn serialize_struct_variant(self, _: &str, _: u32, name: &str, _: usize) -> Result<Items<'o>> {
        self.variant(name).open(b'{', b"}}")
    }
}

impl Items<'_> {
    #[inline(always)]
    fn item(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        value.serialize(Writer(self.out)).map(|()| self.out.push(b','))
    }

    #[inline(always)]
    fn close(self) -> Result<()> {
        self.out.pop_if(|last| *last == b',');
        self.out.extend_from_slice(self.closing);
        Ok(())
    }
}

macro_rules! items {
    ($($kind:ident::$method:ident($($name:ident)?)),*) => {$(
        impl ser::$kind for Items<'_> {
            type Ok = ();
            type Error = serde_json::Error;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &str,)? value: &T) -> Result<()> {
                $(
                    quote(self.out, $name);
                    self.out.push(b':');
                )?
                self.item(value)
            }

            #[inline(always)]
            fn end(self) -> Result<()> {
                self.close()
            }
        }
    )*};
}

items!(
    SerializeSeq::serialize_element(),
    SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(),
    SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(name),
    SerializeStructVariant::serialize_field(name)
);

impl ser::SerializeMap for Items<'_> {
    type Ok = ();
    type Error = serde_json::Error;

    #[inline]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        let start = self.out.len();
        key.serialize(Writer(self.out))?;
        match self.out.get(start) {
            Some(b'"') => {}
            Some(b'-' | b'0'..=b'9') => {
                self.out.insert(start, b'"');
                self.out.push(b'"');
            }
            _ => return Err(Error::custom("a key is text or a number")),
        }
        self.out.push(b':');
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.item(value)
    }

    #[inline]
    fn end(self) -> Result<()> {
        self.close()
    }
}
