using System.Text;
using Lantern.Interop;
using Lantern.Loading;

namespace Lantern;

/// <summary>A C++, script or Blueprint class, or none. <c>typeof(Coin)</c> converts to one.</summary>
public readonly unsafe record struct Class
{
    private readonly nint described;

    internal Class(nint described) => this.described = described;

    /// <summary>True for the default one.</summary>
    public bool IsNone => described == 0;

    /// <summary>Without a namespace.</summary>
    public string Name
    {
        get
        {
            int length;
            return IsNone ? "" : Encoding.UTF8.GetString(Native.Api.GetClassName(described, &length), length);
        }
    }

    /// <summary>None for the root class.</summary>
    public Class Parent => IsNone ? this : new Class(Native.Api.GetParentClass(described));

    internal nint Address => described;

    /// <summary>Null gives none.</summary>
    public static implicit operator Class(Type? type) => type is null ? default : Scripts.FindClass(type);

    /// <summary>A class counts as its own child.</summary>
    public bool IsChildOf(Class ancestor) => !IsNone && (this == ancestor || Parent.IsChildOf(ancestor));

    /// <summary>Its name.</summary>
    public override string ToString() => Name;
}

/// <summary>T, a class derived from it, or none: <c>PawnClass = typeof(Runner);</c></summary>
public readonly record struct SubclassOf<T> where T : EngineObject
{
    /// <summary>Throws unless it is none or a kind of T.</summary>
    public SubclassOf(Class type) =>
        Class = type.IsNone || type.IsChildOf(typeof(T)) ? type : throw new InvalidCastException($"{type} is not a kind of {typeof(T).Name}");

    /// <summary>Which it is.</summary>
    public Class Class { get; }

    /// <summary>Null gives none.</summary>
    public static implicit operator SubclassOf<T>(Type? type) => new((Class)type);

    /// <summary>Forgets what it is a kind of.</summary>
    public static implicit operator Class(SubclassOf<T> type) => type.Class;

    /// <summary>Its name.</summary>
    public override string ToString() => Class.Name;
}
