#include "core/compute/ChannelRecipes.h"

#include "core/compute/RecipeSteps.h"
#include "core/compute/TermRecipes.h"
#include "core/stats/FormulaBinder.h"

namespace pixtally {
namespace {

// Excludes the pixels where the test is 0 or missing.
RecipePtr exclusionUnless(const Frame& frame, const TermPtr& test, Border border) {
    ChannelRecipe recipe = *termRecipe(frame, *test, SampleType::UInt8, border);
    recipe.nodata = KeyRange{0, 0};
    return std::make_shared<const ChannelRecipe>(std::move(recipe));
}

void useStored(ChannelRecipes& recipes, const Frame& frame, const Processing& processing, const ChannelInfo& channel) {
    const std::optional<double> nodata = effectiveNodata(frame, processing.nodata);
    const int index = channel.kind == ChannelInfo::Kind::Bayer ? 0 : channel.index;
    recipes.samples = channel.isMixed() ? mixedRecipe(frame, channel, nodata)
                                        : storedRecipe(frame, frame.channels[index].plane, nodata);
    // Integer luma and mean have no value to spare for nodata, so their inputs say where it is.
    if (channel.isMixed() && isInteger(channel.type) && nodata)
        recipes.exclusions = recipes.samples->inputs;
    if (frame.validity)
        recipes.exclusions.push_back(storedRecipe(frame, frame.validity, 0));
}

void useDefined(ChannelRecipes& recipes, const Frame& frame, FormulaBinder& binder, const Definition& definition) {
    const Border border = binder.scope().processing().border;
    const TermPtr term = binder.termOf(definition);
    const SampleType type = definition.isRounded ? term->values.channelType() : term->values.losslessType();
    recipes.samples = termRecipe(frame, *term, type, border);
    if (isInteger(type) && term->values.mayBeMissing)
        recipes.exclusions.push_back(exclusionUnless(frame, pointwiseTerm(Op::Equal, {term, term}), border));
}

} // namespace

ChannelRecipes::ChannelRecipes(const Frame& frame, const Processing& processing, const ChannelInfo& channel) {
    FormulaBinder binder(frame, processing);
    const std::vector<Definition>& definitions = binder.scope().definitions();
    const bool isSplit = channel.kind == ChannelInfo::Kind::Bayer;
    if (channel.kind == ChannelInfo::Kind::Defined || (isSplit && !definitions.empty()))
        useDefined(*this, frame, binder, isSplit ? definitions.back() : definitions[channel.index]);
    else
        useStored(*this, frame, processing, channel);
    if (processing.exclude) {
        const TermPtr isKept = pointwiseTerm(Op::Not, {binder.termOf(*processing.exclude)});
        exclusions.push_back(exclusionUnless(frame, isKept, processing.border));
    }
    if (isSplit) {
        samples = bayerRecipe(samples, channel);
        for (RecipePtr& exclusion : exclusions)
            exclusion = bayerRecipe(exclusion, channel);
    }
    if (processing.filter) {
        const RecipePtr input = exclusions.empty() ? samples : markedRecipe(samples, exclusions, channel.type);
        samples = filteredRecipe(input, *processing.filter, processing.border);
        exclusions.clear();
    }
}

RecipePtr ChannelRecipes::marked(const ChannelInfo& channel) const {
    const bool isMarked = exclusions.empty() && !samples->nodata && samples->type == channel.tileType;
    return isMarked ? samples : markedRecipe(samples, exclusions, channel.tileType);
}

bool needsDoubles(const Frame& frame, const Processing& processing) {
    return processing.filter || processing.hasFormulas() || !isNarrow(frame.type()) || !isInteger(frame.type());
}

} // namespace pixtally
