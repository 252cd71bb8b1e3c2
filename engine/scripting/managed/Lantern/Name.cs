using System.Collections.Concurrent;
using System.Text;
using Lantern.Interop;

namespace Lantern;

/// <summary>
/// A short text that is copied and compared as one word. Letter case counts. Each distinct text stays in memory until
/// the process ends, so never make one from what another player sent.
/// </summary>
public readonly unsafe record struct Name
{
    private static readonly ConcurrentDictionary<string, Name> Known = new(StringComparer.Ordinal);
    private readonly nint interned;

    private Name(nint interned) => this.interned = interned;

    /// <summary>True for the default one.</summary>
    public bool IsEmpty => interned == 0;

    /// <summary>It allocates only the first time.</summary>
    public static implicit operator Name(string text) =>
        Known.GetOrAdd(text, static each => new Name(Native.WithText(each, Native.Api.MakeName)));

    /// <summary>Its text.</summary>
    public override string ToString()
    {
        int length;
        return IsEmpty ? "" : Encoding.UTF8.GetString(Native.Api.GetNameText(interned, &length), length);
    }
}

/// <summary>Names content, such as "/Game/Models/Crate.glb". What a map names is loaded with the map.</summary>
/// <param name="Path">Empty for none.</param>
public readonly record struct AssetPath(Name Path)
{
    /// <summary>It loads nothing, so a constructor may do it.</summary>
    public static implicit operator AssetPath(string path) => new((Name)path);

    /// <summary>Its path.</summary>
    public override string ToString() => Path.ToString();
}

/// <summary>Names content that is not loaded with the map.</summary>
/// <param name="Path">Empty for none.</param>
public readonly record struct SoftAssetPath(Name Path)
{
    /// <summary>It loads nothing, so a constructor may do it.</summary>
    public static implicit operator SoftAssetPath(string path) => new((Name)path);

    /// <summary>Its path.</summary>
    public override string ToString() => Path.ToString();
}

/// <summary>Names a placed actor or its component, also in a level that is not loaded.</summary>
/// <param name="Path">Like "/Game/Maps/Cave:Door" or "/Game/Maps/Cave:Door.Hinge".</param>
public readonly record struct SoftHandle<T>(Name Path) where T : EngineObject
{
    /// <summary>Empty for what no map placed.</summary>
    public SoftHandle(T placed) : this(GameLibrary.GetPlacedPath(placed))
    {
    }

    /// <summary>Looks in the world of the context. Null while the level is not loaded, or if it has no such T.</summary>
    public T? Find(EngineObject context) => GameLibrary.FindPlaced(context, Path) as T;
}
