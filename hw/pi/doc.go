// Package pi opens a Raspberry Pi's SPI port and GPIO lines for package hw.
//
// [Open] refuses a Pi on which the strip would misbehave, [Check] lists what is wrong with one, and [Setup] corrects its
// boot settings. Faults come back as a [*Problem], which names the cause and the fix.
package pi
