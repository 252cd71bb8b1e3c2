using System.IO;
using System.Reflection;
using System.Runtime.Loader;

namespace Lantern.Loading;

/// <summary>One compilation of the game's scripts, in a context that can be unloaded.</summary>
internal sealed class ScriptVersion
{
    private readonly LoadContext context;
    private readonly List<object?> members = [];

    public ScriptVersion(string path, IReadOnlyList<string> libraries)
    {
        context = new LoadContext(libraries);
        Assembly = context.LoadCopy(path);
    }

    public Assembly Assembly { get; }

    /// <summary>Parents first.</summary>
    public OrderedDictionary<Type, ScriptClass> Classes { get; } = [];

    public Dictionary<Type, Class> EngineClasses { get; } = [];

    public Codecs Codecs { get; } = new();

    public string Describe()
    {
        foreach (Type type in Assembly.GetTypes().Where(ScriptClass.IsOne).OrderBy(each => each.Name, StringComparer.Ordinal))
            Add(type);
        return Json.List(Classes.Values.Select(each => each.Description));
    }

    public int AddMember(string key, object? member)
    {
        int id = Scripts.GetMemberId(key);
        while (members.Count <= id)
            members.Add(null);
        members[id] = member;
        return id;
    }

    public object? FindMember(int id) => id < members.Count ? members[id] : null;

    public void Bind(ScriptVersion? old)
    {
        foreach ((Type type, ScriptClass each) in Classes)
            each.Bind(old?.Classes.FirstOrDefault(known => known.Key.Name == type.Name).Value);
    }

    /// <summary>What it returns dies when the code has been freed.</summary>
    public WeakReference Unload()
    {
        context.Unload();
        return new WeakReference(context, trackResurrection: true);
    }

    private void Add(Type type)
    {
        if (Classes.ContainsKey(type))
            return;
        if (ScriptClass.GetParent(type) is var parent && Scripts.IsScript(parent))
            Add(parent);
        Classes.Add(type, new ScriptClass(type, this));
    }

    private sealed class LoadContext(IReadOnlyList<string> libraries) : AssemblyLoadContext("Scripts", isCollectible: true)
    {
        // From memory, so that the file may be replaced or removed meanwhile.
        public Assembly LoadCopy(string path)
        {
            string symbolsPath = Path.ChangeExtension(path, ".pdb");
            using FileStream code = File.OpenRead(path);
            using FileStream? symbols = File.Exists(symbolsPath) ? File.OpenRead(symbolsPath) : null;
            return LoadFromStream(code, symbols);
        }

        protected override Assembly? Load(AssemblyName assemblyName)
        {
            if (assemblyName.Name == "Lantern")
                return typeof(LoadContext).Assembly;
            string? path = libraries.FirstOrDefault(each => Path.GetFileNameWithoutExtension(each) == assemblyName.Name);
            return path is null ? null : LoadCopy(path);
        }
    }
}
