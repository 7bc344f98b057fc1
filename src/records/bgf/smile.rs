//! Smile, a binary JSON. Only the wanted keys are kept, so memory follows the moves and not the analysis.

use serde_json::{Map, Value};

use crate::records::error::{Error, Limit, MAX_TURNS};

const MAGIC: &[u8] = b":)\n";
const DEEPEST: usize = 64;
/// A turn has about 15 values.
const MAX_VALUES: usize = 20 * MAX_TURNS;
/// Keys and short strings are remembered, for later ones to refer to, in tables that start afresh at this size.
const TABLE: usize = 1024;
const END_OF_STRING: u8 = 0xfc;

/// Floats and binary data, which nothing here needs, are null.
pub fn read(bytes: &[u8], wanted: &[&str]) -> Result<Value, Error> {
    let (flags, rest) = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first).ok_or(Error::Damaged)?;
    let strings = (flags & 2 != 0).then(Vec::new);
    let mut reader = Reader { rest, wanted, keys: Vec::new(), strings, values: 0 };
    let value = reader.value(true, 0);
    value.ok_or(if reader.values > MAX_VALUES { Error::TooLarge(Limit::Turns) } else { Error::Damaged })
}

struct Reader<'a> {
    rest: &'a [u8],
    wanted: &'a [&'a str],
    keys: Vec<&'a [u8]>,
    strings: Option<Vec<&'a [u8]>>,
    values: usize,
}

fn remember<'a>(table: &mut Vec<&'a [u8]>, text: &'a [u8]) {
    if table.len() == TABLE {
        table.clear();
    }
    table.push(text);
}

impl<'a> Reader<'a> {
    fn value(&mut self, keep: bool, depth: usize) -> Option<Value> {
        self.values += usize::from(keep);
        if depth > DEEPEST || self.values > MAX_VALUES {
            return None;
        }
        let text = |text: &[u8]| if keep { String::from_utf8_lossy(text).into() } else { Value::Null };
        let zigzag = |number: u64| Value::from((number >> 1).cast_signed() ^ -(number & 1).cast_signed());
        Some(match self.byte()? {
            token @ 0x01..=0x1f => text(self.strings.as_ref()?.get(usize::from(token - 1))?),
            0x20 => text(b""),
            0x21 => Value::Null,
            token @ (0x22 | 0x23) => Value::Bool(token == 0x23),
            0x24 | 0x25 => zigzag(self.number()?),
            0x26 | 0xe8 => self.skip_packed()?,
            0x28 => self.take(5).map(|_| Value::Null)?,
            0x29 => self.take(10).map(|_| Value::Null)?,
            0x2a => self.number().and_then(|_scale| self.skip_packed())?,
            token @ 0x40..=0xbf => {
                let string = self.take(usize::from(token - if token < 0x80 { 0x3f } else { 0x7e }))?;
                self.strings.iter_mut().for_each(|table| remember(table, string));
                text(string)
            }
            token @ 0xc0..=0xdf => zigzag(u64::from(token & 0x1f)),
            0xe0 | 0xe4 => text(self.long_string()?),
            token @ 0xec..=0xef => {
                let index = self.long_index(token)?;
                text(self.strings.as_ref()?.get(index)?)
            }
            0xf8 => self.array(keep, depth)?,
            0xfa => self.object(keep, depth)?,
            _ => return None,
        })
    }

    fn array(&mut self, keep: bool, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        while !self.eat(0xf9) {
            let item = self.value(keep, depth + 1)?;
            items.extend(keep.then_some(item));
        }
        Some(Value::Array(items))
    }

    fn object(&mut self, keep: bool, depth: usize) -> Option<Value> {
        let mut fields = Map::new();
        while !self.eat(0xfb) {
            let key = self.key()?;
            let name = self.wanted.iter().find(|name| keep && name.as_bytes() == key);
            let value = self.value(name.is_some(), depth + 1)?;
            fields.extend(name.map(|&name| (name.to_owned(), value)));
        }
        Some(Value::Object(fields))
    }

    fn key(&mut self) -> Option<&'a [u8]> {
        let key = match self.byte()? {
            0x20 => return Some(b""),
            token @ 0x30..=0x33 => return self.long_index(token).and_then(|index| self.keys.get(index).copied()),
            token @ 0x40..=0x7f => return self.keys.get(usize::from(token - 0x40)).copied(),
            0x34 => self.long_string()?,
            token @ 0x80..=0xbf => self.take(usize::from(token - 0x7f))?,
            token @ 0xc0..=0xf7 => self.take(usize::from(token - 0xbe))?,
            _ => return None,
        };
        remember(&mut self.keys, key);
        Some(key)
    }

    /// Seven bits a byte, the highest first; the last byte is marked, and has six.
    fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        loop {
            match self.byte()? {
                last @ 0x80.. => return Some(number << 6 | u64::from(last & 0x3f)),
                byte => number = number << 7 | u64::from(byte),
            }
        }
    }

    /// A length, then so many bytes spread over seven bits each.
    fn skip_packed(&mut self) -> Option<Value> {
        let bits = usize::try_from(self.number()?).ok()?.checked_mul(8)?;
        self.take(bits.div_ceil(7)).map(|_| Value::Null)
    }

    fn long_index(&mut self, token: u8) -> Option<usize> {
        Some(usize::from(token & 3) << 8 | usize::from(self.byte()?))
    }

    fn long_string(&mut self) -> Option<&'a [u8]> {
        let string = self.take(self.rest.iter().position(|&byte| byte == END_OF_STRING)?)?;
        self.byte().map(|_| string)
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..length)
    }

    fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn eat(&mut self, token: u8) -> bool {
        self.rest.first() == Some(&token) && self.byte().is_some()
    }
}
