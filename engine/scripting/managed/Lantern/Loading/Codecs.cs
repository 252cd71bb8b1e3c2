using System.Globalization;
using System.Reflection;
using System.Runtime.CompilerServices;
using Lantern.Interop;

namespace Lantern.Loading;

/// <summary>How the values of a type in a script's declarations cross the Wire.</summary>
/// <param name="Description">The type, as JSON for the engine.</param>
/// <param name="IsPlain">Whether its bytes are the same on both sides.</param>
/// <param name="Write">Takes a boxed value.</param>
/// <param name="Read">Gives one.</param>
internal sealed record Codec(string Description, bool IsPlain, Action<object?> Write, Func<object?> Read)
{
    public void WriteAs<T>(T value)
    {
        if (IsPlain)
            Wire.Write(value);
        else
            Write(value);
    }
}

/// <summary>The codecs of one version of the scripts. The generator has refused the types that have none.</summary>
internal sealed class Codecs
{
    private static readonly Dictionary<Type, string> PlainNames = new()
    {
        [typeof(bool)] = "bool",
        [typeof(sbyte)] = "int8",
        [typeof(byte)] = "uint8",
        [typeof(short)] = "int16",
        [typeof(ushort)] = "uint16",
        [typeof(int)] = "int32",
        [typeof(uint)] = "uint32",
        [typeof(long)] = "int64",
        [typeof(ulong)] = "uint64",
        [typeof(float)] = "float",
        [typeof(double)] = "double",
        [typeof(Name)] = "Name",
        [typeof(AssetPath)] = "AssetPath",
        [typeof(SoftAssetPath)] = "SoftAssetPath",
        [typeof(Vector2)] = "Vec2",
        [typeof(Vector3)] = "Vec3",
        [typeof(Vector4)] = "Vec4",
        [typeof(Quaternion)] = "Quat",
        [typeof(Color)] = "Color",
        [typeof(Transform)] = "Transform",
    };

    private readonly Dictionary<Type, Codec> known = [];

    public Codec Find(Type type) => known.TryGetValue(type, out Codec? codec) ? codec : known[type] = Make(type);

    private static string Describe(string kind, string? name, params (string, string?)[] more) =>
        Json.Object([("Kind", Json.Text(kind)), ("Name", name is null ? null : Json.Text(name)), .. more]);

    private static Codec MakeGeneric(string maker, Type argument, object parameter) =>
        (Codec)typeof(Codecs).GetMethod(maker, BindingFlags.NonPublic | BindingFlags.Static)!.MakeGenericMethod(argument).Invoke(null, [parameter])!;

    private static Codec MakePlain<T>(string description) where T : struct =>
        new(description, true, value => Wire.Write((T)value!), () => Wire.Read<T>());

    private static Codec MakeEngineStruct<T>(string description) where T : struct, IWireValue =>
        new(description, false, value => ((T)value!).Write(), () => Wire.ReadStruct<T>());

    private static Codec MakeList<T>(Codec item) =>
        new(Describe("List", null, ("Item", item.Description)), false,
            value => Wire.WriteList((IReadOnlyList<T>?)value, item.WriteAs),
            () => Wire.ReadList(() => (T)item.Read()!));

    private static Codec MakeMap<T>(Codec item) =>
        new(Describe("Map", null, ("Item", item.Description)), false,
            value => Wire.WriteMap((IReadOnlyDictionary<string, T>?)value, item.WriteAs),
            () => Wire.ReadMap(() => (T)item.Read()!));

    private static string DescribeEnum(Type type) =>
        Describe("Enum", type.Name,
            ("Integer", Json.Text(PlainNames[type.GetEnumUnderlyingType()])),
            ("IsFlags", Json.Flag(type.IsDefined(typeof(FlagsAttribute)))),
            ("Values", Json.List(type.GetFields(BindingFlags.Public | BindingFlags.Static).Select(each => Json.List([
                Json.Text(each.Name),
                (each.GetRawConstantValue() is ulong large ? (long)large : Convert.ToInt64(each.GetRawConstantValue(), CultureInfo.InvariantCulture))
                    .ToString(CultureInfo.InvariantCulture)])))));

    // That of an automatic property is like <Name>k__BackingField.
    private static string NameField(FieldInfo field)
    {
        string name = field.Name.StartsWith('<') ? field.Name[1..field.Name.IndexOf('>')] : field.Name;
        return char.ToUpperInvariant(name[0]) + name[1..];
    }

    private Codec Make(Type type)
    {
        Codec Plain(string description) => MakeGeneric(nameof(MakePlain), type, description);
        Type? generic = type.IsGenericType ? type.GetGenericTypeDefinition() : null;
        Type last = generic is null ? type : type.GenericTypeArguments[^1];
        if (PlainNames.TryGetValue(type, out string? name))
            return Plain(Describe("BuiltIn", name));
        if (type == typeof(string))
            return new(Describe("BuiltIn", "string"), false, value => Wire.WriteString((string?)value), Wire.ReadString);
        if (type.IsEnum)
            return Plain(DescribeEnum(type));
        if (type.IsAssignableTo(typeof(EngineObject)))
            return new(Describe("Handle", Scripts.GetClassName(type)), false, value => Wire.WriteObject((EngineObject?)value), Wire.ReadObject<EngineObject>);
        if (type == typeof(Class))
            return Plain(Describe("Class", "Object"));
        if (generic == typeof(SubclassOf<>) || generic == typeof(SoftHandle<>))
            return Plain(Describe(generic == typeof(SubclassOf<>) ? "Class" : "SoftHandle", Scripts.GetClassName(last)));
        if (generic == typeof(IReadOnlyList<>) || generic == typeof(IReadOnlyDictionary<,>))
            return MakeGeneric(generic == typeof(IReadOnlyList<>) ? nameof(MakeList) : nameof(MakeMap), last, Find(last));
        if (type.IsAssignableTo(typeof(IWireValue)))
            return MakeGeneric(nameof(MakeEngineStruct), type, Describe("EngineStruct", type.Name));
        return type.IsValueType && Scripts.IsScript(type) ? MakeStruct(type) : throw new NotSupportedException($"the engine cannot hold a {type}");
    }

    private Codec MakeStruct(Type type)
    {
        var fields = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
            .OrderBy(each => each.MetadataToken).Select(each => (Field: each, Codec: Find(each.FieldType))).ToList();
        string members = Json.List(fields.Select(each => Json.Object(("Name", Json.Text(NameField(each.Field))), ("Type", each.Codec.Description))));
        return new(Describe("Struct", type.Name, ("Members", members)), false,
            value => fields.ForEach(each => each.Codec.Write(each.Field.GetValue(value))),
            () =>
            {
                object value = RuntimeHelpers.GetUninitializedObject(type);
                fields.ForEach(each => each.Field.SetValue(value, each.Codec.Read()));
                return value;
            });
    }
}
