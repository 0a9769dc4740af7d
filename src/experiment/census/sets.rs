//! Numbered things in sets that can be joined.

#[derive(Clone)]
pub struct Sets {
    parents: Vec<u32>,
    count: usize,
}

impl Sets {
    /// Each on its own.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The lowest member of its set.
    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    pub fn join(&mut self, one: u32, other: u32) {
        let [one, other] = [self.find(one), self.find(other)];
        self.parents[one.max(other) as usize] = one.min(other);
        self.count -= usize::from(one != other);
    }

    /// Things by the sets of their members. They keep their order.
    pub fn group<T>(&mut self, things: impl IntoIterator<Item = (T, u32)>) -> Vec<Vec<T>> {
        let mut groups = Vec::with_capacity(self.count);
        let mut group_of = vec![None; self.parents.len()];
        for (thing, member) in things {
            let group = *group_of[self.find(member) as usize].get_or_insert_with(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[group].push(thing);
        }
        groups
    }
}
