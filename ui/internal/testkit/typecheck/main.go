// Typecheck checks the module's types, tests included, for a system whose C
// compiler is not at hand, where go vet fails inside Fyne.
//
// Usage: typecheck GOOS GOARCH
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// A listed package is what go list says of one.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

// list returns the module's packages and all that they import, each after its imports.
func list(system, processor string) (packages []listed) {
	command := exec.Command("go", "list", "-e", "-deps", "-test", "-json", "./...")
	command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=1")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		log.Fatal(err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			log.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

type checker struct {
	sizes   types.Sizes
	files   *token.FileSet
	checked map[string]*types.Package
	current listed
	failed  bool
}

// Import implements types.Importer.
func (c *checker) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	return c.checked[cmp.Or(c.current.ImportMap[path], path)], nil
}

// report passes over other modules, whose C is only pretended.
func (c *checker) report(err error) {
	if c.current.Module.Main {
		log.Print(err)
		c.failed = true
	}
}

func (c *checker) check(p listed) {
	c.current = p
	var sources []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		if !filepath.IsAbs(name) { // a test's generated main is
			name = filepath.Join(p.Dir, name)
		}
		source, err := parser.ParseFile(c.files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			log.Fatal(err)
		}
		sources = append(sources, source)
	}
	config := types.Config{
		Importer: c, Sizes: c.sizes, Error: c.report, FakeImportC: true, IgnoreFuncBodies: !p.Module.Main,
	}
	c.checked[p.ImportPath], _ = config.Check(p.ImportPath, c.files, sources, nil) // report has had the errors
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: typecheck GOOS GOARCH")
	}
	system, processor := os.Args[1], os.Args[2]
	sizes := types.SizesFor("gc", processor)
	c := checker{sizes: sizes, files: token.NewFileSet(), checked: map[string]*types.Package{}}
	for _, p := range list(system, processor) {
		c.check(p)
	}
	if c.failed {
		os.Exit(1)
	}
}
