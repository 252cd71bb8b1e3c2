using System.Reflection;
using Lantern.Interop;

namespace Lantern.Loading;

/// <summary>The objects of script classes, laid out as the engine's pools are, so that a tick walks them in order.</summary>
internal static class Instances
{
    private static readonly Dictionary<nint, Pool> Pools = [];

    public static EngineObject?[]? FindPool(nint pool) => Pools.GetValueOrDefault(pool)?.Objects;

    public static void Create(int classId, ObjectId id, nint address, int index)
    {
        if (!Pools.TryGetValue(address, out Pool? pool))
            Pools[address] = pool = new Pool(classId);
        if (index >= pool.Objects.Length)
            Array.Resize(ref pool.Objects, (int)BitOperations.RoundUpToPowerOf2((uint)index + 1));
        ++pool.Count;
        EngineObject script = pool.Objects[index] = Allocate(classId, id)!;
        bool wasReplaying = Replay.IsRunning;
        Replay.IsRunning = false;
        Construct(classId, script);
        Replay.IsRunning = wasReplaying;
    }

    public static void Destroy(nint address, int index)
    {
        Pool pool = Pools[address];
        if (pool.Objects[index] is { } script)
            Objects.Retire(script);
        pool.Objects[index] = null;
        if (--pool.Count == 0)
            Pools.Remove(address);
    }

    /// <summary>Gives each object an instance of the new version of its class, with the fields of the old one.</summary>
    public static void Replace(Migration migration)
    {
        // All are there before any constructor runs, since one may look for its components.
        List<(int ClassId, EngineObject Old, EngineObject? New)> replaced = [];
        foreach (Pool pool in Pools.Values)
        {
            for (int index = 0; index < pool.Objects.Length; ++index)
            {
                if (pool.Objects[index] is not { } old)
                    continue;
                EngineObject? fresh = pool.Objects[index] = Allocate(pool.ClassId, old.Id);
                migration.Replace(old, fresh);
                replaced.Add((pool.ClassId, old, fresh));
            }
        }
        foreach ((int classId, _, EngineObject? fresh) in replaced)
        {
            Replay.IsRunning = true;
            if (fresh is not null)
                Construct(classId, fresh);
            Replay.End();
        }
        Callbacks.Migrate(migration);
        migration.Finish();
        replaced.ForEach(each => Objects.Retire(each.Old));
    }

    // An object whose class has been deleted goes on as its C++ class.
    private static EngineObject? Allocate(int classId, ObjectId id)
    {
        Type? type = (Scripts.FindMember(classId) as ConstructorInfo)?.DeclaringType;
        EngineObject? made = Objects.Make(id, type);
        made?.IsDisabled = type is null;
        return made;
    }

    private static void Construct(int classId, EngineObject script)
    {
        try
        {
            (Scripts.FindMember(classId) as ConstructorInfo)?.Invoke(script, BindingFlags.DoNotWrapExceptions, null, null, null);
        }
        catch (Exception exception)
        {
            Faults.Disable(script, exception);
        }
    }

    private sealed class Pool(int classId)
    {
        public readonly int ClassId = classId;
        public EngineObject?[] Objects = [];
        public int Count;
    }
}
