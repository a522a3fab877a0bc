//! Adds, removes and reorders items, and keeps each sprite together with its shadow.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::{Content, Item, Kind, Selection, traced_sprite, unset};

/// Its `owner`, unless that is 0, which is none.
pub(super) fn owner(value: &Value) -> Option<u32> {
    value["owner"].as_f64().map(|it| it as u32).filter(|&it| it != 0)
}

impl Content {
    /// Adds items at the ends of their lists. One whose name is taken gets a number after it.
    pub fn add_all(&mut self, items: impl IntoIterator<Item = (Kind, Value)>) -> Vec<Item> {
        let mut taken: HashSet<String> =
            self.items().filter_map(|it| it.1["name"].as_str().map(Into::into)).collect();
        let mut numbers = HashMap::new();
        let add = |(kind, mut value): (Kind, Value)| {
            if let Some(Value::String(name)) = value.get_mut("name") {
                let numbered = name.rsplit_once(' ').filter(|it| it.1.parse::<u32>().is_ok());
                let stem = numbered.map_or(&**name, |it| it.0).to_owned();
                while !taken.insert(name.clone()) {
                    let number = numbers.entry(stem.clone()).or_insert(1);
                    *number += 1;
                    *name = format!("{stem} {number}");
                }
            }
            self.push(kind, value)
        };
        items.into_iter().map(add).collect()
    }

    pub fn add(&mut self, kind: Kind, value: Value) -> Item {
        self.add_all([(kind, value)])[0]
    }

    /// Some items, and the occluders of the sprites among them: those that trace one, and those that share its owner
    /// with no other sprite, as a figure's footprint does.
    pub fn with_shadows(&self, items: &Selection) -> Selection {
        let mut all = items.clone();
        let owners: HashSet<_> = items
            .iter()
            .filter(|it| it.kind == Kind::Sprite)
            .map(|&it| owner(self.get(it)))
            .collect();
        let mut counts = None;
        // This is asked in every frame, so all the sprites are looked at only if some footprint may be theirs.
        let mut is_sole = |of: u32| {
            let counts = counts.get_or_insert_with(|| {
                let mut counts = HashMap::new();
                self.of_kind(Kind::Sprite)
                    .for_each(|it| *counts.entry(owner(it.1)).or_insert(0) += 1);
                counts
            });
            counts[&Some(of)] == 1
        };
        for (occluder, value) in self.of_kind(Kind::Occluder).take_while(|_| !owners.is_empty()) {
            let is_footprint =
                || owner(value).is_some_and(|it| owners.contains(&Some(it)) && is_sole(it));
            all.extend(
                traced_sprite(value)
                    .map_or_else(is_footprint, |it| items.contains(&it))
                    .then_some(occluder),
            );
        }
        all
    }

    pub fn remove(&mut self, items: &Selection) {
        let items = self.with_shadows(items);
        for kind in Kind::ALL {
            if !self.is_cocos(kind) && items.iter().any(|it| it.kind == kind) {
                let kept = self.of_kind(kind).map(|it| it.0).filter(|it| !items.contains(it));
                self.arrange(kind, &kept.map(|it| it.index).collect::<Vec<_>>());
            }
        }
    }

    /// Moves the selected items of a kind to just before a place in their list, and returns the selection as it then is.
    pub fn reorder(
        &mut self,
        selection: &Selection,
        Item { kind, index: place }: Item,
    ) -> Selection {
        let mut order: Vec<_> = (0..self.list(kind).len()).collect();
        let is_moved = |index: usize| selection.contains(&Item { kind, index });
        order.sort_by_key(|&index| if is_moved(index) { 1 } else { 2 * u8::from(index >= place) });
        self.arrange(kind, &order);
        let moved =
            (0..order.len()).filter(|&it| is_moved(order[it])).map(|index| Item { kind, index });
        selection.iter().copied().filter(|it| it.kind != kind).chain(moved).collect()
    }

    /// Leaves a list the entries that had these indices, in this order. Each trace follows its sprite.
    fn arrange(&mut self, kind: Kind, order: &[usize]) {
        let list = self.list_mut(kind);
        *list = order.iter().map(|&it| list[it].clone()).collect();
        if kind == Kind::Sprite {
            let places: HashMap<_, _> = order.iter().copied().zip(0..).collect();
            let moved = self.of_kind(Kind::Occluder).filter_map(|(occluder, value)| {
                let old = traced_sprite(value)?.index;
                places.get(&old).filter(|&&new| new != old).map(|&new: &usize| (occluder, new))
            });
            for (occluder, place) in moved.collect::<Vec<_>>() {
                self.edit(occluder, |it| it["trace"]["sprite"] = place.into());
            }
        }
    }

    /// The owners that no item has, from the least.
    pub fn free_owners(&self) -> impl Iterator<Item = u32> + use<> {
        let taken: HashSet<_> = self.items().filter_map(|it| owner(it.1)).collect();
        (1..u32::MAX).filter(move |it| !taken.contains(it))
    }

    pub fn casts_shadow(&self, sprite: Item) -> bool {
        self.get(sprite)["silhouette"] == true
            || self.of_kind(Kind::Occluder).any(|it| traced_sprite(it.1) == Some(sprite))
    }

    /// Gives sprites a shadow. An upright one throws its silhouette. A flat one gets its outline as a solid, which is dark
    /// inside so that no lit floor shows through its gaps, and shares its owner so that it does not shade its own art.
    pub fn add_shadows(&mut self, sprites: &Selection) {
        let traced: Selection =
            self.of_kind(Kind::Occluder).filter_map(|it| traced_sprite(it.1)).collect();
        for (&sprite, free) in sprites.difference(&traced).zip(self.free_owners()) {
            let value = self.get(sprite);
            if value["silhouette"] == true || !value["mesh"].is_null() || !value["tiles"].is_null()
            {
                continue;
            }
            let owner = owner(value).unwrap_or(free);
            let stands = value["upright"].is_object()
                && value["repeat"].is_null()
                && value["flip_texture"] != true;
            self.edit(sprite, |it| it["owner"] = owner.into());
            if stands {
                self.edit(sprite, |it| it["silhouette"] = true.into());
            } else {
                self.push(Kind::Occluder, json!({ "trace": { "sprite": sprite.index }, "self_shadow": true, "owner": owner }));
            }
        }
    }

    /// An owner goes too, unless another item has it.
    pub fn remove_shadows(&mut self, sprites: &Selection) {
        let traces = self
            .of_kind(Kind::Occluder)
            .filter(|it| traced_sprite(it.1).is_some_and(|it| sprites.contains(&it)));
        self.remove(&traces.map(|it| it.0).collect());
        let shared: HashSet<_> = self
            .items()
            .filter(|it| !sprites.contains(&it.0))
            .filter_map(|it| owner(it.1))
            .collect();
        for &sprite in sprites {
            let is_shared = owner(self.get(sprite)).is_some_and(|it| shared.contains(&it));
            self.edit(sprite, |it| {
                unset(it, if is_shared { &["silhouette"] } else { &["silhouette", "owner"] })
            });
        }
    }
}
