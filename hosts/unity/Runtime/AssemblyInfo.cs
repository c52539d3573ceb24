using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Meshwright.Editor")]
[assembly: InternalsVisibleTo("Meshwright.Tests")]
