// Package claims holds the articles' claims and tables against a run.
package claims
