//! Union-find: the numbers from 0 up, in sets that can be joined.

/// Most groups of cells have no more members than this, and so are never moved as they grow.
const USUAL_GROUP: usize = 8;

/// Each set is a tree, whose root is its lowest member.
#[derive(Clone)]
pub struct DisjointSets {
    parents: Vec<u32>,
    count: usize,
}

impl DisjointSets {
    /// Puts each of the numbers below `count` in a set of its own.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), count }
    }

    /// The number of sets.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The lowest member of the set that holds `member`.
    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// Joins the sets that hold these two members.
    pub fn join(&mut self, one: u32, other: u32) {
        let [one, other] = [self.find(one), self.find(other)];
        self.parents[one.max(other) as usize] = one.min(other);
        self.count -= usize::from(one != other);
    }

    /// Numbers the sets from 0 in the order of their lowest members, and returns each member's number.
    pub fn into_labels(self) -> Vec<u32> {
        let mut labels = self.parents;
        let mut count = 0;
        // A parent is lower than its child, and so has its label already.
        for member in 0..labels.len() {
            let parent = labels[member] as usize;
            labels[member] = if parent == member { count } else { labels[parent] };
            count += u32::from(parent == member);
        }
        labels
    }

    /// Groups things by the set of the member that comes with each. The things keep their order.
    pub fn group<T>(&mut self, things: impl IntoIterator<Item = (T, u32)>) -> Vec<Vec<T>> {
        let mut groups = Vec::with_capacity(self.count);
        let mut group_of = vec![None; self.parents.len()];
        for (thing, member) in things {
            let group = *group_of[self.find(member) as usize].get_or_insert_with(|| {
                groups.push(Vec::with_capacity(USUAL_GROUP));
                groups.len() - 1
            });
            groups[group].push(thing);
        }
        groups
    }
}
