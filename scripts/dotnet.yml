# The C# compiler and the .NET runtime. They are installed when a project first has scripts.
channels:
  - conda-forge
dependencies:
  - dotnet-sdk=10.0
