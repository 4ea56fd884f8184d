pub async fn double(n: i64) -> i64 {
    sleep(Duration::from_millis(1)).await;
    n * 2
}
