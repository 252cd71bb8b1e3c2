using System.Runtime.CompilerServices;
using System.Text;

namespace Lantern.Interop;

/// <summary>A struct of the engine's.</summary>
internal interface IWireValue
{
    void Write();

    void Read();
}

/// <summary>
/// The one buffer that values cross in; src/Wire.h has its format. Each side reads all that it was sent before it calls
/// anything else, so calls may nest.
/// </summary>
internal static unsafe class Wire
{
    public static void Rewind() => Native.Api.Wire->Position = 0;

    public static void Write<T>(T value) => Unsafe.WriteUnaligned(Reserve(Unsafe.SizeOf<T>()), value);

    public static T Read<T>() => Unsafe.ReadUnaligned<T>(Take(Unsafe.SizeOf<T>()));

    public static void WriteString(string? text)
    {
        int length = Encoding.UTF8.GetByteCount(text ?? "");
        Write(length);
        Encoding.UTF8.GetBytes(text ?? "", new Span<byte>(Reserve(length), length));
    }

    public static string ReadString()
    {
        int length = Read<int>();
        return Encoding.UTF8.GetString(Take(length), length);
    }

    public static void WriteObject(EngineObject? value) => Write(value?.Id ?? default);

    public static T? ReadObject<T>() where T : EngineObject => (T?)Objects.Find(Read<ObjectId>());

    /// <summary>For what C++ passes by reference, which may just have been destroyed.</summary>
    public static T ReadReference<T>() where T : EngineObject
    {
        var id = Read<ObjectId>();
        return (T?)(Objects.FindKnown(id) ?? Objects.Find(id)) ?? (T)RuntimeHelpers.GetUninitializedObject(typeof(T));
    }

    public static void WriteStruct<T>(T value) where T : struct, IWireValue => value.Write();

    public static T ReadStruct<T>() where T : struct, IWireValue
    {
        T value = default;
        value.Read();
        return value;
    }

    public static void WriteList<T>(IReadOnlyList<T>? items, Action<T> write)
    {
        int count = items?.Count ?? 0;
        Write(count);
        for (int index = 0; index < count; ++index)
            write(items![index]);
    }

    public static IReadOnlyList<T> ReadList<T>(Func<T> read)
    {
        int count = Read<int>();
        T[] items = count == 0 ? [] : new T[count];
        for (int index = 0; index < count; ++index)
            items[index] = read();
        return items;
    }

    public static void WriteMap<T>(IReadOnlyDictionary<string, T>? items, Action<T> write)
    {
        Write(items?.Count ?? 0);
        foreach ((string key, T item) in items ?? Enumerable.Empty<KeyValuePair<string, T>>())
        {
            WriteString(key);
            write(item);
        }
    }

    public static IReadOnlyDictionary<string, T> ReadMap<T>(Func<T> read)
    {
        var items = new Dictionary<string, T>(StringComparer.Ordinal);
        for (int left = Read<int>(); left > 0; --left)
            items[ReadString()] = read();
        return items;
    }

    /// <summary>The start of a std::optional, whose value follows if it has one.</summary>
    public static bool WritePresence(bool isPresent)
    {
        Write(isPresent ? 1 : 0);
        return isPresent;
    }

    private static byte* Reserve(int size)
    {
        WireBuffer* buffer = Native.Api.Wire;
        if (size > buffer->Capacity - buffer->Position)
            Native.Api.GrowWire(buffer, checked(buffer->Position + size));
        return Take(size);
    }

    private static byte* Take(int size)
    {
        WireBuffer* buffer = Native.Api.Wire;
        buffer->Position += size;
        return buffer->Bytes + buffer->Position - size;
    }
}
