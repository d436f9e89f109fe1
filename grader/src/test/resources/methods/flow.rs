// Shortest paths one by one. Going against an earlier stone takes its move back.
use std::collections::VecDeque;

impl Solution {
    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
        let mut extra: Vec<i32> = grid.concat().iter().map(|stones| stones - 1).collect();
        let (width, cells, mut moves) = (grid[0].len(), extra.len(), 0);
        let mut flow = vec![vec![0; cells]; cells];
        while let Some(target) = extra.iter().position(|&stones| stones < 0) {
            let mut cost: Vec<i32> = extra.iter().map(|&stones| if stones > 0 { 0 } else { i32::MAX }).collect();
            let mut before = vec![None; cells];
            let mut queue: VecDeque<usize> = (0..cells).filter(|&cell| extra[cell] > 0).collect();
            while let Some(cell) = queue.pop_front() {
                let left = if cell % width > 0 { cell - 1 } else { cells };
                let right = if (cell + 1) % width > 0 { cell + 1 } else { cells };
                for other in [cell.wrapping_sub(width), cell + width, left, right].into_iter().filter(|&at| at < cells) {
                    let step = cost[cell] + if flow[cell][other] < 0 { -1 } else { 1 };
                    if step < cost[other] {
                        (cost[other], before[other]) = (step, Some(cell));
                        queue.push_back(other);
                    }
                }
            }
            moves += cost[target];
            let mut cell = target;
            while let Some(earlier) = before[cell] {
                flow[earlier][cell] += 1;
                flow[cell][earlier] -= 1;
                cell = earlier;
            }
            extra[cell] -= 1;
            extra[target] += 1;
        }
        moves
    }
}
