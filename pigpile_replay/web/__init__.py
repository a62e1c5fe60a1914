"""The JavaScript and CSS, and the self-contained pages made from them."""
