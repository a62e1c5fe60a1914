"""Tables of scores, in any layout: rows become blocks, blocks lines of scores, lines games, and games logs."""
