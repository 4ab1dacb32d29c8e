// Empty does nothing, on a processor that can run it.
package main

func main() {}
