//! The three kinds of room.

use serde::de::Error as _;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, from_value};

use crate::Saved;
use crate::hall::Hall;
use crate::tournament_table::TournamentTable;

/// Stored among the room's own fields, as `hall`, as `duty`, or as neither.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomKind {
    Plain,
    Hall(Box<Hall>),
    TournamentTable(Box<TournamentTable>),
}

impl Saved {
    pub fn is_plain(&self) -> bool {
        matches!(self.kind, RoomKind::Plain)
    }

    pub(crate) fn hall(&self) -> Option<&Hall> {
        if let RoomKind::Hall(hall) = &self.kind { Some(hall) } else { None }
    }

    pub(crate) fn hall_mut(&mut self) -> Option<&mut Hall> {
        if let RoomKind::Hall(hall) = &mut self.kind { Some(hall) } else { None }
    }

    pub(crate) fn tournament_table(&self) -> Option<&TournamentTable> {
        if let RoomKind::TournamentTable(table) = &self.kind { Some(table) } else { None }
    }

    pub(crate) fn tournament_table_mut(&mut self) -> Option<&mut TournamentTable> {
        if let RoomKind::TournamentTable(table) = &mut self.kind { Some(table) } else { None }
    }
}

impl Serialize for RoomKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        match self {
            Self::Plain => {}
            Self::Hall(hall) => fields.serialize_entry("hall", hall)?,
            Self::TournamentTable(table) => fields.serialize_entry("duty", table)?,
        }
        fields.end()
    }
}

impl<'de> Deserialize<'de> for RoomKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Through `Value`, because a flattened field cannot read a map whose keys are numbers.
        #[derive(Deserialize)]
        struct Fields {
            hall: Option<Value>,
            duty: Option<Value>,
        }
        let kind = match Fields::deserialize(deserializer)? {
            Fields { hall: Some(hall), .. } => from_value(hall).map(Self::Hall),
            Fields { duty: Some(table), .. } => from_value(table).map(Self::TournamentTable),
            _ => Ok(Self::Plain),
        };
        kind.map_err(D::Error::custom)
    }
}
