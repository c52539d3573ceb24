//! What `meshwright-ffi` exports, read from its source.

use crate::generate::types;
use crate::tools;
use anyhow::{Context, Result};
use meshwright::plain::{Definition, Type};
use std::path::Path;
use syn::{Attribute, Expr, ExprLit, FnArg, GenericArgument, Item, Lit, Meta, Pat, PathArguments};

/// The file of the generic types that say how arguments are passed. The generators know each by name.
const PASSING: &str = "arguments.rs";

#[derive(Default)]
pub struct Abi {
    pub constants: Vec<Named<u32>>,
    pub enums: Vec<Named<Vec<Named<()>>>>,
    /// Each comes after those that it holds by value.
    pub structs: Vec<Named<Vec<Named<Ty>>>>,
    pub objects: Vec<Named<()>>,
    pub functions: Vec<Named<Vec<Named<Ty>>>>,
    parameters: Vec<(Definition, Type)>,
}

pub struct Named<T> {
    pub name: String,
    pub doc: String,
    pub item: T,
}

/// A type's name, and its argument if it is generic.
pub struct Ty(String, Option<Box<Ty>>);

impl Ty {
    pub fn name(&self) -> &str {
        &self.0
    }

    /// The argument, or itself without one.
    pub fn inner(&self) -> &Ty {
        self.1.as_deref().unwrap_or(self)
    }

    fn read(ty: &syn::Type) -> Option<Self> {
        let syn::Type::Path(path) = ty else { return None };
        let last = path.path.segments.last()?;
        let PathArguments::AngleBracketed(generic) = &last.arguments else {
            return Some(Self(last.ident.to_string(), None));
        };
        let GenericArgument::Type(inner) = generic.args.first()? else { return None };
        Some(Self(last.ident.to_string(), Some(Self::read(inner)?.into())))
    }
}

impl Abi {
    pub fn read() -> Result<Self> {
        let mut abi = Self { parameters: types::named(), ..Self::default() };
        abi.read_folder(&tools::repository().join("crates/meshwright-ffi/src"))?;
        let arguments =
            abi.functions.iter().flat_map(|function| &function.item).map(|argument| &argument.item);
        let handles: Vec<&str> =
            arguments.filter(|ty| ty.name() == "New").map(|ty| ty.inner().name()).collect();
        abi.objects.retain(|object| handles.contains(&object.name.as_str()));
        let mut waiting = std::mem::take(&mut abi.structs);
        let is_ready = |fields: &[Named<Ty>], waiting: &[Named<_>]| {
            fields.iter().all(|field| waiting.iter().all(|other| other.name != field.item.name()))
        };
        while let Some(next) = waiting.iter().position(|it| is_ready(&it.item, &waiting)) {
            abi.structs.push(waiting.remove(next));
        }
        Ok(abi)
    }

    /// The parameter type that `Words` or `List` passes.
    pub fn parameter(&self, ty: &Ty) -> Type {
        let name = ty.inner().name();
        let found = self.parameters.iter().find(|(definition, _)| definition.name == name);
        found.unwrap_or_else(|| panic!("add `{name}` to the roots in generate/types.rs")).1
    }

    /// Whether a value of this type points into the library's memory.
    pub fn borrows(&self, ty: &Ty) -> bool {
        let fields = self.structs.iter().filter(|it| it.name == ty.name()).flat_map(|it| &it.item);
        matches!(ty.name(), "Array" | "Text") || fields.into_iter().any(|field| self.borrows(&field.item))
    }

    fn read_folder(&mut self, folder: &Path) -> Result<()> {
        let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.sort();
        for path in paths.iter().filter(|path| !path.ends_with(PASSING)) {
            if path.is_dir() {
                self.read_folder(path)?;
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let file = syn::parse_file(&std::fs::read_to_string(path)?)?;
                let read = file.items.iter().try_for_each(|item| self.read_item(item));
                read.with_context(|| format!("{} exports something that C cannot say", path.display()))?;
            }
        }
        Ok(())
    }

    fn read_item(&mut self, item: &Item) -> Option<()> {
        let has_repr = |attributes: &[Attribute]| attributes.iter().any(|it| it.path().is_ident("repr"));
        match item {
            Item::Const(it) if matches!(it.vis, syn::Visibility::Public(_)) => {
                let Expr::Lit(ExprLit { lit: Lit::Int(value), .. }) = &*it.expr else { return None };
                self.constants.push(named(&it.ident, &it.attrs, value.base10_parse().ok()?));
            }
            Item::Enum(it) if has_repr(&it.attrs) => {
                let variants = it.variants.iter().map(|variant| named(&variant.ident, &variant.attrs, ()));
                self.enums.push(named(&it.ident, &it.attrs, variants.collect()));
            }
            Item::Struct(it) if has_repr(&it.attrs) => {
                let field = |it: &syn::Field| Some(named(it.ident.as_ref()?, &it.attrs, Ty::read(&it.ty)?));
                self.structs.push(named(
                    &it.ident,
                    &it.attrs,
                    it.fields.iter().map(field).collect::<Option<_>>()?,
                ));
            }
            Item::Struct(it) => self.objects.push(named(&it.ident, &it.attrs, ())),
            Item::Macro(it) if it.mac.path.is_ident("export") => {
                for item in it.mac.parse_body::<syn::File>().ok()?.items {
                    let Item::Fn(function) = item else { return None };
                    let arguments = function.sig.inputs.iter().map(argument).collect::<Option<_>>()?;
                    self.functions.push(named(&function.sig.ident, &function.attrs, arguments));
                }
            }
            _ => {}
        }
        Some(())
    }
}

fn argument(input: &FnArg) -> Option<Named<Ty>> {
    let FnArg::Typed(typed) = input else { return None };
    let Pat::Ident(name) = &*typed.pat else { return None };
    Some(named(&name.ident, &[], Ty::read(&typed.ty)?))
}

fn named<T>(name: &syn::Ident, attributes: &[Attribute], item: T) -> Named<T> {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(syn::MetaNameValue {
            value: Expr::Lit(ExprLit { lit: Lit::Str(line), .. }), ..
        }) => Some(line.value()),
        _ => None,
    });
    Named { name: name.to_string(), doc: lines.collect::<String>().trim().into(), item }
}
