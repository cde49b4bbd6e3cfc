//! The numbers that the C interface fixes: the size of its structs, its statuses and its methods.
//! The doc comments are those of the header.
//!
//! A row that has shipped never changes its name or number.

storage!(2 words, 5 pointers);

statuses! {
    /// Success.
    OK = 0;
    /// There are no samples.
    ERROR_EMPTY = 1 for Empty;
    /// A sample or a parameter is NaN.
    ERROR_NAN = 2 for Nan;
    /// The count is over UINT32_MAX, or over what an array can hold.
    ERROR_TOO_MANY_SAMPLES = 3 for TooManySamples;
    /// The rank is not below the number of samples.
    ERROR_RANK_OUT_OF_RANGE = 4 for RankOutOfRange;
    /// A probability or a share is above one, or its denominator is zero.
    ERROR_INVALID_PROBABILITY = 5 for InvalidProb;
    /// The two shares total one or more, and are not both one half.
    ERROR_INVALID_CUT = 6 for InvalidCut;
    /// The cut leaves no sample.
    ERROR_NOTHING_LEFT = 7 for NothingLeft;
    /// The result has no value, like the mean of both infinities.
    ERROR_UNDEFINED = 8 for Undefined;
    /// The result does not fit its type.
    ERROR_OVERFLOW = 9 for Overflow;
    /// A scale or a threshold has a zero denominator, or a winsor_exact is not valid.
    ERROR_INVALID_RATIO = 10 for InvalidRatio;
    /// A buffer or a size does not fit the other arguments, or there is no such channel.
    ERROR_INVALID_LAYOUT = 11 for InvalidLayout;
    /// The tally has no counter for the value, or in C++ the type of a window cannot hold it.
    ERROR_VALUE_OUT_OF_RANGE = 12 for ValueOutOfRange;
    /// A counter cannot go so high, or the buffer has no room for another value.
    ERROR_TALLY_FULL = 13 for TallyFull;
    /// The tally would hold more than INT64_MAX samples, or the weights total more.
    ERROR_TOTAL_TOO_LARGE = 14 for TotalTooLarge;
    /// A pointer is null.
    ERROR_NULL = 15;
    /// A pointer is not aligned for its type, as in a packed struct.
    ERROR_MISALIGNED = 16;
    /// The window or tally is still all zero, or lies elsewhere than where it was initialized.
    ERROR_NOT_INITIALIZED = 17;
    /// The method is not a WINSOR_METHOD_* constant.
    ERROR_INVALID_METHOD = 18;
    /// A fault that has no status of its own. No function gives it at present.
    ERROR_OTHER = 19 for _;
    /// A weight is below zero.
    ERROR_NEGATIVE_WEIGHT = 20;
}

methods! {
    /// Nearest rank: the sample at ceil(n p).
    INVERTED_CDF = 1 for InvertedCdf;
    /// The same, but the midpoint with the next sample when n p is whole.
    AVERAGED_INVERTED_CDF = 2 for AveragedInvertedCdf;
    /// The sample nearest to n p, the even one on a tie.
    CLOSEST_OBSERVATION = 3 for ClosestObservation;
    /// Interpolates at n p.
    INTERPOLATED_INVERTED_CDF = 4 for InterpolatedInvertedCdf;
    /// Interpolates at n p + 1/2.
    HAZEN = 5 for Hazen;
    /// Interpolates at (n + 1) p.
    WEIBULL = 6 for Weibull;
    /// Interpolates at (n - 1) p + 1. The default of NumPy, R and Excel.
    LINEAR = 7 for Linear;
    /// Interpolates at (n + 1/3) p + 1/3.
    MEDIAN_UNBIASED = 8 for MedianUnbiased;
    /// Interpolates at (n + 1/4) p + 3/8.
    NORMAL_UNBIASED = 9 for NormalUnbiased;
    /// The sample at or below the linear position.
    LOWER = 10 for Lower;
    /// The sample at or above the linear position.
    HIGHER = 11 for Higher;
    /// The sample nearest to the linear position; on a tie, the even zero-based rank.
    NEAREST = 12 for Nearest;
    /// The midpoint of lower and higher.
    MIDPOINT = 13 for Midpoint;
}
