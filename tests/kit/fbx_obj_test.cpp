#include "kit/gltf_draft.hpp"
#include "kit/pure_colours.hpp"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <fmt/core.h>

namespace benday::model_tests {
namespace {

class Obj : public testing::Test {
public:
    /// A triangle with UVs, in the material "m".
    Model read(const std::string& material, const std::string& head = "") const {
        scratch.write("Paint/m.mtl", "newmtl m\n" + material + "\n");
        return Model(scratch.write("model.obj", head + "mtllib paint/M.mtl\nusemtl m\nv 0 0 0\nv 1 "
                                                       "0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"));
    }

    Obj() {
        create_directory(scratch.folder() / "Paint");
    }

    Scratch scratch;
};

Colour colour_of(const Model& model) {
    return model.parts().at(0).mesh->vertices.at(0).colour;
}

TEST_F(Obj, ReadsWithAByteOrderMarkAndSurvivesACutAnywhere) {
    const std::string hut = read_text(project_folder() / "examples/data/hut.obj", megabyte);
    scratch.write("hut.mtl", "\xEF\xBB\xBFnewmtl wall\r\nKd 1 0 0\r\n");
    const Model marked(scratch.write("hut.obj", "\xEF\xBB\xBF" + hut));
    EXPECT_EQ(marked.parts().at(0).mesh->vertices.at(0).colour, red);
    for (std::size_t length = 0; length < hut.size(); ++length) {
        const auto file = scratch.write("cut.obj", hut.substr(0, length));
        EXPECT_THAT(error_of([&] { encode_glb(Model(file).parts()); }),
                    testing::AnyOf("no error", HasSubstr("cut.obj")));
    }
}

TEST_F(Obj, AnFbxFileHasTheShapeOfTheFileThatItWasMadeFrom) {
    const std::filesystem::path hut = project_folder() / "examples/data/hut.obj";
    Assimp::Importer importer;
    ASSERT_EQ(
        Assimp::Exporter().Export(importer.ReadFile(hut, 0), "fbxa", scratch.folder() / "hut.FBX"),
        AI_SUCCESS);
    const Model model(scratch.folder() / "hut.FBX");
    EXPECT_EQ(model.triangles(), Model(hut).triangles());
    const vec3 size = bounds_of(model.parts()).size();
    EXPECT_NEAR(size.y / size.x, 1, 1e-3f);
    EXPECT_EQ(model.parts().at(0).mesh->vertices.at(0).colour, rgb(0xffc757));
}

TEST_F(Obj, BlendersColoursAreLinear) {
    EXPECT_EQ(colour_of(read("Kd 0.2 0 1")), rgb(0x3300ff));
    EXPECT_EQ(colour_of(read("Kd 0.2 0 1", "# Blender 4.0.2\n")), rgb(0x7c00ff));
}

TEST_F(Obj, ATextureIsFoundBesideItsMaterialFileInAnyLetterCase) {
    const std::filesystem::path file =
        scratch.write("Paint/Écru.png", encode_png({{1, 1}, {blue}}));
    const Model model = read("map_Kd C:\\art\\éCRU.PNG  ");
    EXPECT_EQ(model.parts().at(0).texture->image->at(0, 0), blue);
    EXPECT_THAT(model.files(), testing::Contains(file));
}

TEST_F(Obj, OpacityComesFromANumberOrAMap) {
    EXPECT_EQ(colour_of(read("Kd 1 0 0\nd 0.4")), with_opacity(red, 0.4f));
    scratch.write("red.png", encode_png({{1, 1}, {red}}));
    scratch.write("mask.png", encode_png({{2, 1}, {white, rgb(0x000000)}}));
    const ModelPart leaf = read("map_Kd red.png\nmap_d mask.png").parts().at(0);
    EXPECT_THAT(leaf.texture->image->pixels, testing::ElementsAre(red, with_opacity(red, 0)));
    EXPECT_TRUE(leaf.optics->is_blended);
    EXPECT_THAT(read("map_d gone.png").notes(), testing::ElementsAre(HasSubstr("gone.png")));
}

TEST_F(Obj, VertexColoursWithNoMaterialAreNotDimmed) {
    EXPECT_EQ(colour_of(Model(scratch.write(
                  "a.obj", "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\nf 1 2 3\n"))),
              red);
}

TEST_F(Obj, VerticesWithNoColourAmongThoseWithOneAreWhite) {
    const Model model(scratch.write("a.obj", "v 0 0 0\nv 1 0 0 0 0 1\nv 0 1 0\nf 1 2 3\n"));
    const MeshRef mesh = model.parts().at(0).mesh;
    EXPECT_EQ(mesh->vertices.at(0).colour, white);
    EXPECT_EQ(mesh->vertices.at(1).colour, blue);
}

TEST_F(Obj, ATexturesOptionsMoveAndClampIt) {
    scratch.write("1.png", encode_png({{1, 1}, {red}}));
    const ModelPart part = read("map_Kd -o 0.25 0.5 0 -s 2 3 1 -clamp on 1.png").parts().at(0);
    EXPECT_EQ(part.mesh->texture_uvs.at(0), vec2(0.25f, 0.5f));
    EXPECT_EQ(part.texture->wrap[1], Wrap::clamp);
}

TEST_F(Obj, SurveyCoordinatesKeepTheirMillimetres) {
    const Model model(
        scratch.write("a.obj", "v 350000 9 5000000.001 1 0 0\nv 350000.002 9 5000000.001 1 0 0\nv "
                               "350000 9 5000000.004 1 0 0\nf 1 2 3\n"));
    EXPECT_TRUE(is_near(bounds_of(model.parts()).size(), {0.002f, 0, 0.003f}, 1e-6f));
    EXPECT_EQ(model.origin(), glm::dvec3(350'000, 9, 5'000'000));
    EXPECT_EQ(colour_of(model), red);
}

TEST_F(Obj, OnlyTheFinestLevelOfDetailIsDrawn) {
    const Model model(
        scratch.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\no Rock_LOD1\nf 1 2 3\no Rock_LOD0\nf 1 "
                               "2 3\nf 3 2 1\no Tree_LOD2\nf 1 2 3\n"));
    EXPECT_EQ(model.triangles(), 3);
}

TEST_F(Obj, Utf16IsRefusedForWhatItIs) {
    for (const char* name : {"a.obj", "a.fbx", "a.gltf"}) {
        for (const std::string& text : {std::string("\xFF\xFEv\0", 4), std::string("\0v\0 ", 4)}) {
            EXPECT_THAT(error_of([&] { Model{scratch.write(name, text)}; }),
                        HasSubstr("it is UTF-16"));
        }
    }
    scratch.write("a.mtl", std::string("\xFF\xFEn\0", 4));
    EXPECT_THAT(
        error_of([&] { Model{scratch.write("a.obj", "mtllib a.mtl\nv 0 0 0\nf 1 1 1\n")}; }),
        HasSubstr("a.mtl is UTF-16"));
}

/// Writes text FBX files, in which every node has one triangle.
class Fbx : public testing::Test {
public:
    /// Its geometry has the next id.
    void add_node(int id, int parent, const std::string& kind = "Mesh",
                  const std::string& properties = "") {
        objects +=
            fmt::format("Model: {}, \"Model::Same\", \"{}\" {{\nProperties70: {{\n{}\n}}\n}}\n", id,
                        kind, properties);
        links += fmt::format("C: \"OO\",{},{}\n", id, parent);
        if (kind == "Mesh") {
            objects += fmt::format(R"(Geometry: {0}, "Geometry::", "Mesh" {{
                Vertices: *9 {{
                a: {1},0,0,{1},1,0,{1},0,1
                }}
                PolygonVertexIndex: *3 {{
                a: 0,1,-3
                }}
                LayerElementUV: 0 {{
                MappingInformationType: "ByPolygonVertex"
                ReferenceInformationType: "Direct"
                UV: *6 {{
                a: 0,0,1,0,0,1
                }}
                }}
                LayerElementMaterial: 0 {{
                MappingInformationType: "AllSame"
                ReferenceInformationType: "IndexToDirect"
                Materials: *1 {{
                a: 0
                }}
                }}
                Layer: 0 {{
                LayerElement: {{
                Type: "LayerElementUV"
                TypedIndex: 0
                }}
                LayerElement: {{
                Type: "LayerElementMaterial"
                TypedIndex: 0
                }}
                }}
                }}
                )",
                                   id + 1, id);
            links += fmt::format("C: \"OO\",{},{}\n", id + 1, id);
        }
    }

    /// Of the node 10.
    void add_material(const std::string& properties) {
        objects += fmt::format("Material: 5, \"Material::m\", \"\" {{\nShadingModel: "
                               "\"lambert\"\nProperties70: {{\n{}\n}}\n}}\n",
                               properties);
        links += "C: \"OO\",5,10\n";
    }

    void add_texture(const std::string& slot, const std::string& file,
                     const std::string& properties = "") {
        objects += fmt::format("Texture: 6, \"Texture::\", \"\" {{\nRelativeFilename: "
                               "\"{}\"\nProperties70: {{\n{}\n}}\n}}\n",
                               file, properties);
        links += fmt::format("C: \"OP\",6,5, \"{}\"\n", slot);
    }

    Model read(const std::string& creator = "", int version = 7400) const {
        return Model(scratch.write(
            "model.fbx", fmt::format("; FBX\nFBXHeaderExtension: {{\nFBXVersion: {}\nCreator: "
                                     "\"{}\"\n}}\nGlobalSettings: {{\nProperties70: {{\n"
                                     "P: \"UnitScaleFactor\", \"double\", \"Number\", "
                                     "\"\",100\n}}\n}}\nObjects: {{\n{}}}\nConnections: {{\n{}}}\n",
                                     version, creator, objects, links)));
    }

    /// The ids of the nodes that show, which are also their places along x.
    std::vector<int> shown() const {
        std::vector<int> ids;
        for (const ModelPart& part : read().parts()) {
            ids.push_back(static_cast<int>(part.mesh->vertices.at(0).position.x));
        }
        return ids;
    }

    std::string objects;
    std::string links;
    Scratch scratch;
};

TEST_F(Fbx, HiddenNodesAndCoarserLevelsAreLeftOutThoughTheyShareAName) {
    add_node(10, 0);
    add_node(20, 0, "Mesh", R"(P: "Visibility", "Visibility", "", "A",0)");
    add_node(30, 20);
    add_node(40, 20, "Mesh", R"(P: "Visibility Inheritance", "Visibility Inheritance", "", "",0)");
    add_node(50, 0, "LodGroup");
    add_node(60, 50);
    add_node(70, 50);
    EXPECT_THAT(shown(), testing::UnorderedElementsAre(10, 40, 60));
    EXPECT_THAT(read().notes(), testing::ElementsAre(HasSubstr("hidden nodes")));
}

TEST_F(Fbx, BlendersColoursAreLinear) {
    add_node(10, 0);
    add_material(R"(P: "DiffuseColor", "Color", "", "A",0.2,0,1)");
    EXPECT_EQ(colour_of(read()), rgb(0x3300ff));
    EXPECT_EQ(colour_of(read("Blender (stable FBX IO)")), rgb(0x7c00ff));
}

TEST_F(Fbx, MayaAndMaxKeepBaseColoursInTheirOwnSlots) {
    scratch.write("blue.png", encode_png({{1, 1}, {blue}}));
    for (const auto& [colour, map] :
         {std::pair("Maya|baseColor", "Maya|baseColor"),
          std::pair("3dsMax|Parameters|base_color", "3dsMax|Parameters|base_color_map")}) {
        objects = links = "";
        add_node(10, 0);
        add_material(fmt::format(R"(P: "{}", "Vector3D", "Vector", "",1,0,0)", colour));
        EXPECT_EQ(colour_of(read()), red) << colour;
        add_texture(map, "blue.png");
        EXPECT_EQ(read().parts().at(0).texture->image->at(0, 0), blue) << map;
        EXPECT_EQ(colour_of(read()), white);
    }
}

TEST_F(Fbx, ATextureWithNoNameLeavesTheColourUnlessItIsEmbedded) {
    add_node(10, 0);
    add_material(R"(P: "DiffuseColor", "Color", "", "A",1,0,0)");
    add_texture("DiffuseColor", "");
    EXPECT_EQ(colour_of(read()), red);
    EXPECT_THAT(read().notes(), testing::ElementsAre(HasSubstr("names no file")));

    // A BMP file of one blue texel.
    objects +=
        "Video: 7, \"Video::\", \"Clip\" {\nContent: ,\n"
        "\"Qk06AAAAAAAAADYAAAAoAAAAAQAAAAEAAAABABgAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAA/wAAAA==\"\n}\n";
    links += "C: \"OO\",7,6\n";
    EXPECT_EQ(read().parts().at(0).texture->image->at(0, 0), blue);
}

TEST_F(Fbx, ATextureKeepsItsWrapAndBlenderWritesOneOverItsScale) {
    scratch.write("blue.png", encode_png({{1, 1}, {blue}}));
    add_node(10, 0);
    add_material("");
    add_texture("DiffuseColor", "blue.png", R"(P: "Scaling", "Vector", "", "A",0.25,1,1
        P: "WrapModeU", "enum", "", "",1)");
    EXPECT_THAT(read().parts().at(0).texture->wrap,
                testing::ElementsAre(Wrap::clamp, Wrap::repeat));
    EXPECT_EQ(read().parts().at(0).mesh->texture_uvs.at(1).x, 0.25f);
    EXPECT_EQ(read("Blender").parts().at(0).mesh->texture_uvs.at(1).x, 4);
}

TEST_F(Fbx, BlendShapesKeepTheirWeightsAtRestAndBetweenTheirOwnKeys) {
    constexpr std::int64_t second = 46'186'158'000;
    add_node(10, 0);
    objects += R"(Deformer: 20, "Deformer::", "BlendShape" {
        }
        AnimationStack: 21, "AnimStack::Grow", "" {
        Properties70: {
        P: "LocalStop", "KTime", "Time", "",92372316000
        }
        }
        AnimationLayer: 22, "AnimLayer::", "" {
        }
        )";
    links += "C: \"OO\",20,11\nC: \"OO\",22,21\n";
    const auto add_shape = [&](int id, int percent, std::int64_t full_at) {
        objects += fmt::format(R"(Deformer: {0}0, "SubDeformer::Shape{0}", "BlendShapeChannel" {{
            DeformPercent: {1}
            Properties70: {{
            P: "DeformPercent", "Number", "", "A",{1}
            }}
            }}
            Geometry: {0}1, "Geometry::Shape{0}", "Shape" {{
            Indexes: *1 {{
            a: 0
            }}
            Vertices: *3 {{
            a: 1,0,0
            }}
            Normals: *3 {{
            a: 0,0,0
            }}
            }}
            AnimationCurveNode: {0}2, "AnimCurveNode::DeformPercent", "" {{
            }}
            AnimationCurve: {0}3, "AnimCurve::", "" {{
            KeyTime: *2 {{
            a: 0,{2}
            }}
            KeyValueFloat: *2 {{
            a: 0,100
            }}
            }}
            )",
                               id, percent, full_at);
        links += fmt::format(R"(C: "OO",{0}0,20
            C: "OO",{0}1,{0}0
            C: "OO",{0}2,22
            C: "OP",{0}2,{0}0, "DeformPercent"
            C: "OP",{0}3,{0}2, "d|DeformPercent"
            )",
                             id);
    };
    add_shape(3, 25, second);
    add_shape(4, 0, 2 * second);
    const Model model = read();
    const std::size_t node = model.find_node("Same");
    EXPECT_THAT(model.rest().nodes[node].weights, testing::ElementsAre(0.25f, 0));
    EXPECT_THAT(
        model.pose(0, 1.5f).nodes[node].weights,
        testing::ElementsAre(testing::FloatNear(1, 0.01f), testing::FloatNear(0.75f, 0.01f)));
}

TEST_F(Fbx, AnOldFileIsRefusedForItsAge) {
    add_node(10, 0);
    EXPECT_THAT(error_of([&] { read("", 6100); }), HasSubstr("model.fbx: it is FBX 6.1"));
    const std::string binary =
        std::string("Kaydara FBX Binary  \0\x1a\0", 23) + bytes_of<int>({6100});
    EXPECT_THAT(error_of([&] { Model{scratch.write("old.fbx", binary)}; }),
                HasSubstr("it is FBX 6.1"));
}

} // namespace
} // namespace benday::model_tests
