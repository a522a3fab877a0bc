//! Decodes the global ids of a layer's tiles.

use std::io::Read;

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::format::Data;

/// How a layer says that its text is to be read.
#[derive(Clone, Copy)]
pub(super) struct Encoding<'a> {
    pub name: Option<&'a str>,
    pub compression: Option<&'a str>,
}

/// The ids of `columns × rows` cells. No more than that is ever unpacked, so a decompression bomb costs nothing.
pub(super) fn decode(
    data: Data,
    encoding: Encoding<'_>,
    [columns, rows]: [u32; 2],
) -> Result<Vec<u32>> {
    let count = columns as usize * rows as usize;
    let ids = match (data, encoding.name) {
        (Data::Ids(ids), _) => ids,
        (Data::Text(text), Some("csv")) => {
            let text = text.trim_ascii().trim_end_matches(',');
            let id = |(index, word): (usize, &str)| {
                word.trim_ascii().parse().map_err(|_| {
                    let (column, row) =
                        (index % columns.max(1) as usize, index / columns.max(1) as usize);
                    anyhow!(
                        "column {column}, row {row}: {:.40?} is not the number of a tile",
                        word.trim()
                    )
                })
            };
            text.split_terminator(',').take(count + 1).enumerate().map(id).collect::<Result<_>>()?
        }
        (Data::Text(mut text), Some("base64") | None) => {
            text.retain(|it| !it.is_ascii_whitespace());
            let bytes =
                STANDARD.decode(text).map_err(|error| anyhow!("its base64 is damaged: {error}"))?;
            unpack(&bytes, encoding.compression.unwrap_or_default(), count)?
        }
        (_, Some(other)) => bail!("its encoding is {other:?}, but must be csv or base64"),
    };
    let found = if ids.len() > count { "more".into() } else { ids.len().to_string() };
    ensure!(ids.len() == count, "it must have {columns} × {rows} tiles, but it has {found}");
    Ok(ids)
}

/// Reads until the data ends, or until it has given more than `count` ids.
fn unpack(bytes: &[u8], compression: &str, count: usize) -> Result<Vec<u32>> {
    let damaged = || format!("its {compression} data is damaged");
    let mut reader: Box<dyn Read> = match compression {
        "" => Box::new(bytes),
        "zlib" => Box::new(ZlibDecoder::new(bytes)),
        "gzip" => Box::new(GzDecoder::new(bytes)),
        "zstd" => Box::new(
            StreamingDecoder::new(bytes)
                .map_err(|error| anyhow!("{error}"))
                .with_context(damaged)?,
        ),
        other => bail!("its compression is {other:?}, but must be zlib, gzip or zstd"),
    };
    let (mut ids, mut block) = (Vec::new(), Vec::new());
    while ids.len() <= count {
        block.clear();
        let wanted = 4 * (count + 1 - ids.len()).min(1 << 14);
        if reader.by_ref().take(wanted as u64).read_to_end(&mut block).with_context(damaged)? == 0 {
            break;
        }
        let (words, rest) = block.as_chunks::<4>();
        ensure!(rest.is_empty(), "its data ends in the middle of a tile");
        ids.extend(words.iter().copied().map(u32::from_le_bytes));
    }
    Ok(ids)
}
