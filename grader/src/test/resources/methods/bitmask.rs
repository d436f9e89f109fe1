// The least cost of filling each set of empty cells with the first spare stones.
impl Solution {
    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
        let (mut empty, mut spare) = (vec![], vec![]);
        for (r, row) in grid.iter().enumerate() {
            for (c, &stones) in row.iter().enumerate() {
                empty.extend((stones..1).map(|_| (r, c)));
                spare.extend((1..stones).map(|_| (r, c)));
            }
        }
        let mut best = vec![0; 1 << empty.len()];
        for filled in 1..best.len() {
            let (r, c) = spare[filled.count_ones() as usize - 1];
            let cost = |k: usize| best[filled ^ 1 << k] + r.abs_diff(empty[k].0) + c.abs_diff(empty[k].1);
            best[filled] = (0..empty.len()).filter(|k| filled >> k & 1 == 1).map(cost).min().unwrap();
        }
        best[best.len() - 1] as i32
    }
}
