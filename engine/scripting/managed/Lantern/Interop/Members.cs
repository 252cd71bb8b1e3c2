using System.ComponentModel;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using Lantern.Loading;

namespace Lantern.Interop;

/// <summary>Marks a binding that scripts may override, with the number that RunHook knows it by.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class HookAttribute(int id) : Attribute
{
    public int Id { get; } = id;
}

/// <summary>For generated code: where the engine holds a script's property.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
[StackTraceHidden]
public sealed unsafe class PropertySlot
{
    private readonly Codec codec;
    private readonly bool isPlain;
    private readonly bool isReplicated;
    private nint described;
    private int offset;
    private bool takesInitialValue;
    private bool isWrittenInPlace;

    internal PropertySlot(Codec codec, bool isReplicated)
    {
        this.codec = codec;
        this.isReplicated = isReplicated;
        isPlain = codec.IsPlain;
    }

    /// <summary>Whether the objects that exist have no value for it yet.</summary>
    internal bool IsNew { get; set; }

    /// <summary>For generated code.</summary>
    public static PropertySlot Find(Type holder, string name) => Scripts.FindCurrent(holder).Properties[name];

    /// <summary>For generated code.</summary>
    public void SetInitialFlag() => takesInitialValue = true;

    /// <summary>For generated code.</summary>
    public bool TakeInitialFlag() => takesInitialValue && !(takesInitialValue = false);

    /// <summary>For generated code.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Get<T>(EngineObject self)
    {
        self.RequireAlive();
        return !RuntimeHelpers.IsReferenceOrContainsReferences<T>() && isPlain ? Unsafe.ReadUnaligned<T>(self.Address + offset) : Fetch<T>(self);
    }

    /// <summary>For generated code.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Set<T>(EngineObject self, T value)
    {
        self.RequireAlive();
        if (!RuntimeHelpers.IsReferenceOrContainsReferences<T>() && isWrittenInPlace)
            Unsafe.WriteUnaligned(self.Address + offset, value);
        else
            Store(self, value);
    }

    /// <summary>Once the constructors of a reload have run.</summary>
    internal void Settle()
    {
        isWrittenInPlace = isPlain && !isReplicated;
        IsNew = false;
    }

    internal void Bind(nint property)
    {
        described = property;
        offset = Native.Api.GetPropertyOffset(property);
    }

    private T Fetch<T>(EngineObject self)
    {
        Native.Get(described, self);
        return (T)codec.Read()!;
    }

    private void Store<T>(EngineObject self, T value)
    {
        // As in C++, writing the value that is there marks nothing.
        if ((!IsNew && Replay.Skips(self)) || (isPlain && EqualityComparer<T>.Default.Equals(Get<T>(self), value)))
            return;
        Wire.Rewind();
        codec.WriteAs(value);
        Native.Check(Native.Api.SetProperty(Native.Host, described, self.Id), self);
    }
}

/// <summary>For generated code: sends a script's remote call.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
[StackTraceHidden]
public sealed unsafe class RemoteRoute
{
    private readonly Codec[] parameters;

    internal RemoteRoute(Codec[] parameters) => this.parameters = parameters;

    internal nint Described { get; set; }

    /// <summary>For generated code.</summary>
    public static RemoteRoute Find(Type holder, string name) => Scripts.FindCurrent(holder).Routes[name];

    /// <summary>For generated code.</summary>
    public static void Begin() => Native.Begin();

    /// <summary>For generated code.</summary>
    public void Write<T>(int parameter, T value) => parameters[parameter].WriteAs(value);

    /// <summary>For generated code. True if the call also runs here.</summary>
    public bool Send(EngineObject self)
    {
        Status status = Native.Api.RouteCall(Native.Host, Described, self.Id);
        Native.Check(status, self);
        return status == Status.Done;
    }
}
