package main

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// declaration is a function, or one type, variable or constant of a package.
type declaration struct {
	pkg, name  string
	from, to   token.Position
	lines      int // that have more than a comment
	isAssembly bool
	texts      []string       // its string literals
	needs      []*declaration // what it names, and the functions that fill it
	methods    []*declaration
}

type source []*declaration

func (s source) lines() (total int) {
	for _, d := range s {
		total += d.lines
	}
	return total
}

// reach returns some roots and all that they need.
func (s source) reach(isRoot func(*declaration) bool) source {
	reached := slices.DeleteFunc(slices.Clone(s), func(d *declaration) bool { return !isRoot(d) })
	for i := 0; i < len(reached); i++ {
		for _, needed := range reached[i].needs {
			if !slices.Contains(reached, needed) {
				reached = append(reached, needed)
			}
		}
	}
	return reached
}

// withMethods makes each type need all its methods, for code that calls them through an interface.
func (s source) withMethods() source {
	for _, d := range s {
		d.needs = append(d.needs, d.methods...)
	}
	return s
}

// load reads the packages that some patterns name, and the helpers for generators that they import.
func load(dir string, patterns ...string) (s source, err error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax, Dir: dir}, patterns...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		return nil, errors.Join(err, errors.New("the source does not load"))
	}
	for pkg := range packages.Postorder(loaded) {
		if strings.Contains(pkg.PkgPath, "boardbench/internal/asm") {
			loaded = append(loaded, pkg)
		}
	}
	declared := map[token.Pos]*declaration{} // by the place of its name, which a generic one's instances share
	var links []func()
	for _, pkg := range loaded {
		for node, names := range topLevel(pkg) {
			d := describe(pkg, node, names[0].Name)
			for _, name := range names {
				declared[name.Pos()] = d
			}
			s, links = append(s, d), append(links, func() { d.link(node, pkg.TypesInfo, declared) })
		}
	}
	for _, link := range links {
		link()
	}
	return s, nil
}

// topLevel returns a package's declarations, and the names that each declares.
func topLevel(pkg *packages.Package) map[ast.Node][]*ast.Ident {
	nodes := map[ast.Node][]*ast.Ident{}
	for _, file := range pkg.Syntax {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				nodes[node] = []*ast.Ident{node.Name}
			case *ast.TypeSpec:
				nodes[node] = []*ast.Ident{node.Name}
			case *ast.ValueSpec:
				nodes[node] = node.Names
			}
			return nodes[node] == nil
		})
	}
	return nodes
}

func describe(pkg *packages.Package, whole ast.Node, name string) *declaration {
	d := &declaration{pkg: pkg.PkgPath, name: name}
	d.from, d.to = pkg.Fset.Position(whole.Pos()), pkg.Fset.Position(whole.End())
	hasCode := map[int]bool{} // in formatted code, each line that has a token starts or ends a node
	ast.Inspect(whole, func(node ast.Node) bool {
		switch node := node.(type) {
		case nil, *ast.CommentGroup:
			return false
		case *ast.FuncDecl:
			d.isAssembly = node.Body == nil
		case *ast.BasicLit:
			d.texts = append(d.texts, strings.Trim(node.Value, `"`))
		}
		hasCode[pkg.Fset.Position(node.Pos()).Line], hasCode[pkg.Fset.Position(node.End()-1).Line] = true, true
		return true
	})
	d.lines = len(hasCode)
	return d
}

func (d *declaration) link(whole ast.Node, info *types.Info, declared map[token.Pos]*declaration) {
	named := func(node ast.Node) *declaration {
		if name, ok := node.(*ast.Ident); ok && info.Uses[name] != nil {
			return declared[info.Uses[name].Pos()]
		}
		return nil
	}
	if function, ok := whole.(*ast.FuncDecl); ok && function.Recv != nil {
		if owner := named(function.Recv.List[0].Type); owner != nil {
			owner.methods = append(owner.methods, d)
		}
	}
	for node := range ast.Preorder(whole) {
		if other := named(node); other != nil {
			d.needs = append(d.needs, other)
		}
		for _, target := range writtenBy(node) {
			if variable := named(rootOf(target)); variable != nil {
				variable.needs = append(variable.needs, d)
			}
		}
	}
}

func writtenBy(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.AssignStmt:
		return node.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{node.X}
	}
	return nil
}

// rootOf returns table, given table[i].field.
func rootOf(target ast.Expr) ast.Expr {
	switch target := target.(type) {
	case *ast.IndexExpr:
		return rootOf(target.X)
	case *ast.SelectorExpr:
		return rootOf(target.X)
	}
	return target
}
