package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"queens/engine/search"
	"queens/ui/internal/words/program"
)

func codeCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "code [--algorithm A] [--language L]",
		Short: "Print the program that the window shows for an algorithm.",
		Long: "It is one file, and needs only its language's standard library. It takes N as\n" +
			"its argument (default 8), and prints each solution as a list of columns.",
	}
	algorithm := choiceFlag(cmd, "algorithm", search.Algorithms(),
		"print the algorithm `A` (default "+string(search.Default)+")")
	language := choiceFlag(cmd, "language", program.Languages(),
		"in the language `L` (default "+string(program.Cpp)+")")

	cmd.RunE = func(_ *cobra.Command, _ []string) error {
		a, language := cmp.Or(*algorithm, search.Default), cmp.Or(*language, program.Cpp)
		listing, ok := program.Load(a, language)
		if !ok {
			return missingProgram(a, language)
		}
		_, err := io.WriteString(con.stdout, listing.Source())
		return err
	}
	return cmd
}

func missingProgram(a search.Algorithm, language program.Language) error {
	var algorithms []string
	for _, other := range search.Algorithms() {
		if _, ok := program.Load(other, language); ok {
			algorithms = append(algorithms, string(other))
		}
	}
	return fmt.Errorf("there is no %[1]s in %[2]s; %[1]s comes in %[3]s, and %[2]s has %[4]s",
		a, language, strings.Join(namesOf(program.LanguagesOf(a)), " and "), strings.Join(algorithms, ", "))
}
