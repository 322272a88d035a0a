package program

import (
	"regexp"
	"slices"
	"strings"
)

// A Kind says how a piece of source is coloured.
type Kind int

// The kinds of token.
const (
	Plain Kind = iota
	Keyword
	Literal
	Comment
)

// A Token is a piece of one line.
type Token struct {
	Text string
	Kind Kind
}

// The lexer knows only what our own programs use. A general one (chroma) would
// add 5 MB to the binary and 27 ms to every start.
var keywords = map[Language]string{
	Outline: `if else for in loop while repeat return continue or and not div true false`,
	Cpp: `#include using struct const void bool int char unsigned long
		if else for while return continue true false`,
	Python: `import def del if elif else for in is while return continue or and not None True False`,
	Java:   `import public class record static new var void boolean int if else for while return continue true false`,
	Go: `package import type struct func var bool int string
		if switch case default for range return continue nil true false`,
}

// Each group of a lexer finds one Kind: a word, which may be a Keyword, a
// Literal, or a Comment.
var (
	slashLexer = regexp.MustCompile(`(#?[A-Za-z_]\w*)|(\d\w*|"[^"]*"|'[^']*')|(//.*)`)
	hashLexer  = regexp.MustCompile(`([A-Za-z_]\w*)|(\d\w*)|(#.*|"""(?s:.*?)""")`)
)

// Tokens returns the tokens of each line, with tabs as two spaces.
func (l Listing) Tokens() [][]Token {
	lines := make([][]Token, len(l.Lines))
	at := 0
	for _, token := range l.lex() {
		for i, text := range strings.Split(token.Text, "\n") {
			if i > 0 {
				at++
			}
			if text != "" {
				lines[at] = append(lines[at], Token{text, token.Kind})
			}
		}
	}
	return lines
}

// lex splits the whole source, because a docstring spans lines.
func (l Listing) lex() []Token {
	source := strings.ReplaceAll(l.Source(), "\t", "  ")
	lexer, words := slashLexer, strings.Fields(keywords[l.Language])
	if l.Language == Python {
		lexer = hashLexer
	}
	var tokens []Token
	done := 0
	for _, groups := range lexer.FindAllStringSubmatchIndex(source, -1) {
		token := Token{source[groups[0]:groups[1]], Keyword}
		for groups[2*token.Kind] < 0 {
			token.Kind++
		}
		if token.Kind == Keyword && !slices.Contains(words, token.Text) {
			continue
		}
		tokens = append(tokens, Token{source[done:groups[0]], Plain}, token)
		done = groups[1]
	}
	return append(tokens, Token{source[done:], Plain})
}
