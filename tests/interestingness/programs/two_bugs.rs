// Two bugs that panic with the same message. The input is the pattern and the program's size.
fn main() {
    let text = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    let [_, pattern, size] = text.split(' ').collect::<Vec<_>>()[..] else { return };
    let operands = vec![0; size.parse().unwrap()];
    if pattern == "divide" {
        println!("{}", operands[operands.len()]);
    }
    println!("{}", operands[operands.len()]);
}
