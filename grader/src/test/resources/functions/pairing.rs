impl Solution {
    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
        let greedy = false;
        // SLIP
        let empty = match (0..9).find(|&cell| grid[cell / 3][cell % 3] == 0) {
            Some(cell) => cell,
            None => return 0,
        };
        let distance = |cell: usize| ((cell / 3).abs_diff(empty / 3) + (cell % 3).abs_diff(empty % 3)) as i32;
        let mut piles: Vec<usize> = (0..9).filter(|&cell| grid[cell / 3][cell % 3] > 1).collect();
        piles.sort_by_key(|&cell| distance(cell));
        let cost = |&pile: &usize| {
            let mut next = grid.clone();
            next[pile / 3][pile % 3] -= 1;
            next[empty / 3][empty % 3] += 1;
            distance(pile) + Self::minimum_moves(next)
        };
        piles.iter().take(if greedy { 1 } else { 9 }).map(cost).min().unwrap()
    }
}

fn main() {
    assert_eq!(Solution::minimum_moves(vec![vec![1; 3]; 3]), 1);
}
