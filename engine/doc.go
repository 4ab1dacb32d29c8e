// Package engine holds the few types that every game shares: seats, places,
// moves, states, and the view that the lights and captions are made from.
//
// It and the packages below it are pure: no clock, files or randomness.
package engine
