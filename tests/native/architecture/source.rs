//! Reads what each module of a crate declares and mentions, without its test-only code.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItemFn, Item, Macro, Meta, Token, UseTree};

/// The names of a path. For a module, they start below the crate's root.
pub(super) type Names = Vec<String>;
pub(super) type Modules = BTreeMap<Names, Module>;

#[derive(Default)]
pub(super) struct Module {
    pub(super) defined: BTreeSet<String>,
    /// What each name that a `use` brings in stands for.
    pub(super) imports: BTreeMap<String, Names>,
    pub(super) globs: Vec<Names>,
    /// Every path in it. One that may name a module, as a `use` does, ends in `self`.
    pub(super) paths: BTreeSet<Names>,
}

/// The crate whose root has this code, and lies in this folder.
pub(super) fn read(code: &str, folder: &Path) -> Modules {
    let mut modules = Modules::new();
    add(&mut modules, Names::new(), &parse(code), folder);
    modules
}

fn parse(code: &str) -> Vec<Item> {
    syn::parse_file(code).unwrap().items
}

fn add(modules: &mut Modules, names: Names, items: &[Item], folder: &Path) {
    let mut module = Module::default();
    for item in items {
        match item {
            Item::Mod(child) if is_for_tests(&child.attrs) => {}
            Item::Mod(child) => {
                let name = child.ident.to_string();
                let folder = folder.join(&name);
                let items = match &child.content {
                    Some((_, items)) => items,
                    None => &parse(&code_of(&folder)),
                };
                add(modules, joined(&names, name), items, &folder);
            }
            _ => module.visit_item(item),
        }
    }
    modules.insert(names, module);
}

fn code_of(module: &Path) -> String {
    fs::read_to_string(module.with_extension("rs"))
        .or_else(|_| fs::read_to_string(module.join("mod.rs")))
        .unwrap_or_else(|error| panic!("{}: {error}", module.display()))
}

pub(super) fn joined(names: &[String], last: impl ToString) -> Names {
    [names, &[last.to_string()]].concat()
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .any(|attribute| holds_only_in_tests(&attribute.meta))
}

fn holds_only_in_tests(condition: &Meta) -> bool {
    let is = |name| condition.path().is_ident(name);
    let Meta::List(list) = condition else {
        return is("test") || is("fuzzing");
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    parts.is_ok_and(|parts| {
        (is("cfg") || is("all")) && parts.iter().any(holds_only_in_tests)
            || is("any") && parts.iter().all(holds_only_in_tests)
    })
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.add_use(&joined(prefix, &path.ident), &path.tree),
            UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|tree| self.add_use(prefix, tree)),
            UseTree::Name(one) => self.add_import(joined(prefix, &one.ident), None),
            UseTree::Rename(one) => self.add_import(joined(prefix, &one.ident), Some(&one.rename)),
            UseTree::Glob(_) => {
                self.globs.push(joined(prefix, "self"));
                self.paths.insert(joined(prefix, "self"));
            }
        }
    }

    fn add_import(&mut self, path: Names, alias: Option<&Ident>) {
        let own_name = path.iter().rfind(|name| *name != "self").unwrap();
        let name = alias.map_or(own_name.clone(), Ident::to_string);
        self.paths.insert(joined(&path, "self"));
        self.imports.insert(name, path);
    }

    /// A macro's arguments have no grammar, so any names with `::` between them are a path.
    fn add_paths_among(&mut self, tokens: TokenStream) {
        let (mut path, mut goes_on) = (Names::new(), false);
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    goes_on |= mark.spacing() == Spacing::Joint;
                    continue;
                }
                TokenTree::Ident(name) => {
                    path = joined(if goes_on { &path } else { &[] }, name);
                    self.paths.insert(path.clone());
                }
                TokenTree::Group(group) => self.add_paths_among(group.stream()),
                _ => {}
            }
            goes_on = false;
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs, Some(it.ident.to_string())),
            Item::Enum(it) => (&it.attrs, Some(it.ident.to_string())),
            Item::Fn(it) => (&it.attrs, Some(it.sig.ident.to_string())),
            Item::Static(it) => (&it.attrs, Some(it.ident.to_string())),
            Item::Struct(it) => (&it.attrs, Some(it.ident.to_string())),
            Item::Trait(it) => (&it.attrs, Some(it.ident.to_string())),
            Item::Type(it) => (&it.attrs, Some(it.ident.to_string())),
            // As `keyed!` does, a macro is taken to define its first word.
            Item::Macro(it) => {
                let first = it.mac.tokens.clone().into_iter().next();
                (&it.attrs, first.map(|word| word.to_string()))
            }
            Item::Impl(it) => (&it.attrs, None),
            Item::Use(it) => (&it.attrs, None),
            _ => (&Vec::new(), None),
        };
        if !is_for_tests(attributes) {
            self.defined.extend(name);
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add_use(&[], tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string());
        self.paths.insert(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        self.add_paths_among(call.tokens.clone());
    }
}
