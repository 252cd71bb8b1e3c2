using Lantern.Interop;

namespace Lantern.Loading;

/// <summary>The version of the game's scripts that is running, and the one that is about to.</summary>
internal static unsafe class Scripts
{
    private static readonly Dictionary<string, int> MemberIds = new(StringComparer.Ordinal);
    private static readonly List<WeakReference> OldVersions = [];
    private static ScriptVersion? current;
    private static ScriptVersion? staged;

    public static GameThreadContext Context { get; private set; } = new();

    /// <summary>Loads an assembly without running any of it, and describes its classes as JSON.</summary>
    public static string Stage(string path, IReadOnlyList<string> libraries)
    {
        Discard();
        staged = new ScriptVersion(path, libraries);
        return staged.Describe();
    }

    public static void Discard()
    {
        Retire(staged);
        staged = null;
    }

    /// <summary>The engine has the staged classes by now.</summary>
    public static void Commit()
    {
        (ScriptVersion? old, current, staged) = (current, staged!, null);
        current.Bind(old);
        Context.End();
        SynchronizationContext.SetSynchronizationContext(Context = new GameThreadContext());
        if (old is not null)
            Instances.Replace(new Migration(old.Assembly, current.Assembly));
        foreach (PropertySlot slot in current.Classes.Values.SelectMany(each => each.Properties.Values))
            slot.Settle();
        Retire(old);
    }

    public static void Unload()
    {
        Discard();
        Context.End();
        Retire(current);
        current = null;
    }

    /// <summary>The same for as long as the engine runs, so that its tables need not change with each reload.</summary>
    public static int GetMemberId(string key) => MemberIds.TryAdd(key, MemberIds.Count) ? MemberIds.Count - 1 : MemberIds[key];

    /// <summary>Null for a member that this version lacks.</summary>
    public static object? FindMember(int id) => current?.FindMember(id);

    public static bool IsScript(Type type) => type.Assembly != typeof(Scripts).Assembly;

    public static ScriptClass FindCurrent(Type type) =>
        current?.Classes.GetValueOrDefault(type) ?? throw new InvalidOperationException($"{type.Name} is from before the last reload");

    public static Class FindClass(Type type)
    {
        Native.RequireGameThread();
        if (current!.EngineClasses.TryGetValue(type, out Class known))
            return known;
        bool isOne = IsScript(type) ? current.Classes.ContainsKey(type) : type.IsAssignableTo(typeof(EngineObject));
        nint found = isOne ? Native.WithText(GetClassName(type), Native.Api.FindClass) : 0;
        return current.EngineClasses[type] = found != 0 ? new Class(found) : throw new ArgumentException($"{type} is not a class of this game");
    }

    public static string GetClassName(Type type) => type == typeof(EngineObject) ? "Object" : type.Name;

    /// <summary>Those that have been replaced, and that .NET has yet to free.</summary>
    public static int CountOldVersions()
    {
        OldVersions.RemoveAll(static each => !each.IsAlive);
        return OldVersions.Count;
    }

    private static void Retire(ScriptVersion? version)
    {
        if (version is not null)
            OldVersions.Add(version.Unload());
    }
}
