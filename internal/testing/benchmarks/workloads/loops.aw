// A sieve, a matrix product and an edit distance: the cost of loops over vectors.
fn count_primes(limit: usize) -> usize {
    let mut composite = vec![false; limit + 1];
    let mut count = 0;
    for n in 2..=limit {
        if composite[n] {
            continue;
        }
        count += 1;
        let mut multiple = n * n;
        while multiple <= limit {
            composite[multiple] = true;
            multiple += n;
        }
    }
    count
}

fn matrix(size: usize, seed: usize) -> Vec<Vec<u64>> {
    let mut rows = Vec::new();
    for i in 0..size {
        let mut row = Vec::new();
        for j in 0..size {
            row.push(((i * seed + j) % 100) as u64);
        }
        rows.push(row);
    }
    rows
}

fn multiply(a: &[Vec<u64>], b: &[Vec<u64>]) -> Vec<Vec<u64>> {
    let size = a.len();
    let mut product = vec![vec![0; size]; size];
    for i in 0..size {
        for k in 0..size {
            for j in 0..size {
                product[i][j] += a[i][k] * b[k][j];
            }
        }
    }
    product
}

fn edit_distance(a: &[u64], b: &[u64]) -> usize {
    let mut previous: Vec<usize> = (0..=b.len()).collect();
    let mut current = vec![0; b.len() + 1];
    for (i, x) in a.iter().enumerate() {
        current[0] = i + 1;
        for (j, y) in b.iter().enumerate() {
            let replace = previous[j] + usize::from(x != y);
            current[j + 1] = replace.min(previous[j + 1] + 1).min(current[j] + 1);
        }
        std::mem::swap(&mut previous, &mut current);
    }
    previous[b.len()]
}

fn main() {
    let primes = count_primes(20_000_000);
    let product = multiply(&matrix(500, 7), &matrix(500, 13));
    let mut distance = 0;
    for i in 1..product.len() {
        distance += edit_distance(&product[i - 1], &product[i]);
    }
    println!("{primes} {} {distance}", product[123][456]);
}
