// Package hw drives the board's parts through periph's interfaces: a WS2812
// strip on SPI, buttons on GPIO and a buzzer. It debounces, dims and limits the
// current, and knows nothing of games or of the machine that it runs on.
package hw
