// Tries every pile for each empty cell, and gives up on a pairing once it is no better than the best.
impl Solution {
    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
        let (mut empty, mut piles, mut best) = (vec![], vec![], i32::MAX);
        for (r, row) in grid.iter().enumerate() {
            for (c, &stones) in row.iter().enumerate().filter(|cell| *cell.1 != 1) {
                (if stones == 0 { &mut empty } else { &mut piles }).push([r as i32, c as i32, stones]);
            }
        }
        Self::fill(&empty, &mut piles, 0, &mut best);
        best
    }

    fn fill(empty: &[[i32; 3]], piles: &mut [[i32; 3]], cost: i32, best: &mut i32) {
        if cost >= *best || empty.is_empty() {
            *best = cost.min(*best);
            return;
        }
        for k in 0..piles.len() {
            if piles[k][2] > 1 {
                let way = (piles[k][0] - empty[0][0]).abs() + (piles[k][1] - empty[0][1]).abs();
                piles[k][2] -= 1;
                Self::fill(&empty[1..], piles, cost + way, best);
                piles[k][2] += 1;
            }
        }
    }
}
