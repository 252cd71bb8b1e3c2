using System.Runtime.CompilerServices;

namespace Lantern.Interop;

/// <summary>The one C# object of each engine object that scripts have seen.</summary>
internal static unsafe class Objects
{
    private static readonly Dictionary<nint, Type> WrapperTypes = [];
    private static EngineObject?[] byIndex = new EngineObject?[4096];

    /// <summary>It may have been destroyed.</summary>
    public static EngineObject? FindKnown(ObjectId id) =>
        id.Index < byIndex.Length && byIndex[id.Index] is { } known && known.Id == id ? known : null;

    /// <summary>Null unless it is alive.</summary>
    public static EngineObject? Find(ObjectId id)
    {
        if (FindKnown(id) is { } known)
            return known.HasEnded ? null : known;
        return id.Index == 0 ? null : Make(id, null);
    }

    /// <summary>Runs no constructor. With no type, it is the binding of the object's C++ class.</summary>
    public static EngineObject? Make(ObjectId id, Type? type)
    {
        ObjectFacts facts;
        if (Native.Api.DescribeObject(id, &facts) == 0)
            return null;
        var made = (EngineObject)RuntimeHelpers.GetUninitializedObject(type ?? FindWrapperType(new Class(facts.NativeClass)));
        made.Id = id;
        made.Generation = facts.Generation;
        made.Address = facts.Address;
        made.GameThread = Environment.CurrentManagedThreadId;
        if (id.Index >= byIndex.Length)
            Array.Resize(ref byIndex, (int)BitOperations.RoundUpToPowerOf2(id.Index + 1));
        return byIndex[id.Index] = made;
    }

    /// <summary>Whoever still holds it finds it destroyed.</summary>
    public static void Retire(EngineObject old)
    {
        if (FindKnown(old.Id) == old)
            byIndex[old.Id.Index] = null;
        old.Id = default;
        old.Generation = null;
        old.IsDisabled = true;
    }

    private static Type FindWrapperType(Class native)
    {
        if (!WrapperTypes.TryGetValue(native.Address, out Type? type))
        {
            // A module that loads after the scripts has no bindings.
            type = Type.GetType($"Lantern.Modules.{native.Name}") ?? Type.GetType($"Lantern.{native.Name}");
            if (type is null || !type.IsSubclassOf(typeof(EngineObject)))
                type = native.Parent.IsNone ? typeof(EngineObject) : FindWrapperType(native.Parent);
            WrapperTypes[native.Address] = type;
        }
        return type;
    }
}
