//! Keeps the document's occluders in the scene's set, with work that follows what has changed.

use std::{
    collections::{BTreeMap, HashMap},
    rc::Rc,
};

use light2d::{Occluder, OccluderId, OccluderSet, scene::pieces::Piece};

use super::{Entry, Problem};
use crate::model::{Content, Kind};

/// An occluder in the set, and the entries that it is made of. They are held so that their addresses stay theirs.
type Solid = (Result<OccluderId, light2d::Error>, Vec<Rc<Entry>>);

#[derive(Default)]
pub(super) struct Solids(HashMap<Vec<*const Entry>, Solid>);

impl Solids {
    pub fn update(&mut self, set: &mut OccluderSet, content: &Content, entries: &[Rc<Entry>]) {
        let (mut groups, mut joined) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        let shown = content
            .of_kind(Kind::Occluder)
            .zip(entries)
            .filter(|((item, _), entry)| content.is_shown(*item) && entry.piece.is_some());
        for ((_, value), entry) in shown {
            match value["join"].as_str() {
                Some(word) => joined.entry(word).or_default().push(entry.clone()),
                None => groups.push((false, vec![entry.clone()])),
            }
        }
        let mut old = std::mem::take(&mut self.0);
        for (is_joined, members) in
            groups.into_iter().chain(joined.into_values().map(|it| (true, it)))
        {
            let key: Vec<_> = members.iter().map(Rc::as_ptr).collect();
            let solid = old.remove(&key).unwrap_or_else(|| {
                let mut occluders = members.iter().filter_map(|it| it.occluder());
                let id = match occluders.clone().next().filter(|_| !is_joined) {
                    Some(only) => set.insert(only),
                    None => Occluder::joined(&mut occluders).and_then(|it| set.insert(&it)),
                };
                (id, members)
            });
            self.0.insert(key, solid);
        }
        for id in old.into_values().filter_map(|it| it.0.ok()) {
            set.remove(id).expect("it was inserted into this set");
        }
    }

    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        let errors = self.0.values().filter_map(|it| it.0.as_ref().err());
        errors.map(|error| Problem { message: error.to_string(), item: None, lost: None })
    }
}

impl Entry {
    pub fn occluder(&self) -> Option<&Occluder> {
        if let Some(Piece::Occluder(occluder)) = &self.piece { Some(occluder) } else { None }
    }
}
