using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityDouble;
using UnityEngine.Rendering;

namespace UnityEngine.Rendering
{
    public enum CullMode { Off = 0, Back = 2 }
    public enum BlendMode { SrcAlpha = 5, OneMinusSrcAlpha = 10 }
    public enum RenderQueue { Transparent = 3000 }
    [Flags] public enum ShaderPropertyFlags { None = 0, MainTexture = 128, MainColor = 256 }

    public abstract class RenderPipelineAsset : ScriptableObject
    {
        public virtual Material defaultMaterial => null;
    }

    public sealed class GraphicsSettings
    {
        public static RenderPipelineAsset currentRenderPipeline => null;
    }
}

namespace UnityEngine
{
    /// <summary>Its properties are read from real ShaderLab text.</summary>
    public sealed class Shader : Object
    {
        private static readonly List<string> Names = new List<string>();
        internal readonly (int Id, ShaderPropertyFlags Flags)[] Properties;

        public Shader(string text) => Properties = Regex.Matches(text, @"(?m)^([^\n]*?)(\w+) \(""")
            .Select(found => (PropertyToID(found.Groups[2].Value), FlagsIn(found.Groups[1].Value))).ToArray();

        public static int PropertyToID(string name)
        {
            if (!Names.Contains(name))
            {
                Names.Add(name);
            }

            return Names.IndexOf(name);
        }

        public int GetPropertyCount() => Properties.Length;
        public ShaderPropertyFlags GetPropertyFlags(int propertyIndex) => Properties[propertyIndex].Flags;

        private static ShaderPropertyFlags FlagsIn(string marks) =>
            marks.Contains("[MainTexture]") ? ShaderPropertyFlags.MainTexture : marks.Contains("[MainColor]")
                ? ShaderPropertyFlags.MainColor
                : 0;
    }

    /// <summary>
    /// Unity ignores a value for a property that the shader lacks, and does not save it. Here that throws.
    /// </summary>
    public class Material : Object
    {
        [SerializeField] private List<string> keys = new List<string>();
        [SerializeReference] private List<object> values = new List<object>();

        public Material(Shader shader) => this.shader = (Shader)shader.Alive();
        public Material(Material source) : this(source.shader) =>
            (keys, values) = (source.keys.ToList(), source.values.ToList());

        public Shader shader { get; }
        public bool enableInstancing { get; set; }
        public int renderQueue { get; set; } = -1;
        public Color color
        {
            get => Get<Color>(Main(ShaderPropertyFlags.MainColor));
            set => Set(Main(ShaderPropertyFlags.MainColor), value);
        }
        public Texture mainTexture
        {
            get => Get<Texture>(Main(ShaderPropertyFlags.MainTexture));
            set => Set(Main(ShaderPropertyFlags.MainTexture), value);
        }
        public Vector2 mainTextureScale { get; set; } = Vector2.one;
        public Vector2 mainTextureOffset { get; set; }

        public bool HasProperty(string name) => HasProperty(Shader.PropertyToID(name));

        public bool HasProperty(int nameID)
        {
            foreach (var property in shader.Properties)
            {
                if (property.Id == nameID)
                {
                    return true;
                }
            }
            return false;
        }

        public float GetFloat(string name) => Get<float>(Key(name));
        public Vector4 GetVector(string name) => Get<Vector4>(Key(name));
        public Texture GetTexture(string name) => Get<Texture>(Key(name));
        public void SetFloat(string name, float value) => Set(Key(name), value);
        public void SetVector(string name, Vector4 value) => Set(Key(name), value);
        public void SetColor(string name, Color value) => Set(Key(name), value);
        public void SetTexture(string name, Texture value) => Set(Key(name), value);
        public string GetTag(string tag, bool searchFallbacks, string defaultValue = "") =>
            Get<string>(tag) ?? defaultValue;
        public void SetOverrideTag(string tag, string val) => Set(tag, val);
        public void SetShaderPassEnabled(string passName, bool enabled) => Set(passName, enabled);
        public bool IsKeywordEnabled(string keyword) => false;

        private string Main(ShaderPropertyFlags mark) =>
            shader.Properties.Single(property => property.Flags == mark).Id.ToString();
        private string Key(string name) => HasProperty(name) ? Shader.PropertyToID(name).ToString()
            : throw new ArgumentException($"The shader has no {name}.");
        private T Get<T>(string key) => keys.Contains(key) ? (T)values[keys.LastIndexOf(key)] : default;
        private void Set(string key, object value) =>
            (keys, values) = (keys.Append(key).ToList(), values.Append(value).ToList());
    }

    public sealed class MaterialPropertyBlock
    {
        private readonly Dictionary<(int Id, int Index), Vector4> values = new Dictionary<(int, int), Vector4>();

        public bool isEmpty => values.Count == 0;
        public void SetFloat(int nameID, float value) => SetVector(nameID, new Vector4(value, 0));
        public void SetVector(int nameID, Vector4 value) => values[(nameID, 0)] = value;
        public float GetFloat(string name) => GetVectorArray(name).FirstOrDefault().x;
        public Vector4[] GetVectorArray(string name) =>
            values.Where(entry => entry.Key.Id == Shader.PropertyToID(name)).Select(entry => entry.Value).ToArray();

        public void SetVectorArray(int nameID, Vector4[] values)
        {
            for (var index = 0; index < values.Length; index++)
            {
                this.values[(nameID, index)] = values[index];
            }
        }

        internal void CopyTo(MaterialPropertyBlock other)
        {
            other.values.Clear();
            foreach (var entry in values)
            {
                other.values.Add(entry.Key, entry.Value);
            }
        }
    }

    public enum TextureFormat { RGBA32 = 4, RGBAFloat = 20 }
    public enum FilterMode { Point, Bilinear }
    public enum TextureWrapMode { Repeat, Clamp, Mirror }

    public class Texture : Object
    {
        public int width { get; protected set; }
        public int height { get; protected set; }
        public int anisoLevel { get; set; }
        public FilterMode filterMode { get; set; } = FilterMode.Bilinear;
        public TextureWrapMode wrapModeU { get; set; }
        public TextureWrapMode wrapModeV { get; set; }
        public TextureWrapMode wrapMode { get => wrapModeU; set => wrapModeU = wrapModeV = value; }
    }

    public sealed class Texture2D : Texture
    {
        private readonly TextureFormat format;
        /// <summary>For tests: what was uploaded, from the row at V = 0.</summary>
        public Array Texels;

        public Texture2D(int width, int height) : this(width, height, TextureFormat.RGBA32, true, false) { }
        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain, bool linear) =>
            (this.width, this.height, format) = (width, height, textureFormat);

        public void SetPixels32(Color32[] colors) =>
            Texels = colors.Length == width * height ? colors : throw new ArgumentException("Wrong size.");
        public void SetPixelData<T>(T[] data, int mipLevel, int sourceDataStartIndex = 0) =>
            Texels = Buffer.ByteLength(data) >= width * height * (format == TextureFormat.RGBAFloat ? 16 : 4)
                ? data
                : throw new ArgumentException("Too little data.");
        public void Apply() { }
    }

    public static class ImageConversion
    {
        /// <summary>It only tells PNG and JPEG from other bytes.</summary>
        public static bool LoadImage(this Texture2D tex, byte[] data) =>
            (tex.Texels = data).Length > 1 && (data[1] == 'P' || data[1] == 0xd8);
    }

    public sealed class Resources
    {
        /// <summary>Follows the real material's GUID to the real shader.</summary>
        public static T Load<T>(string path) where T : Object =>
            (T)Engine.Imported($"Runtime/Resources/{path}.mat", text =>
        {
            var guid = Regex.Match(text, @"m_Shader: .*guid: (\w+)").Groups[1].Value;
            var meta = Directory.GetFiles(Path.Combine(Engine.Package, "Shaders"), "*.meta")
                .Single(file => File.ReadAllText(file).Contains(guid));
            return new Material((Shader)Engine.Imported("Shaders/" + Path.GetFileNameWithoutExtension(meta),
                source => new Shader(source)));
        });
    }
}
